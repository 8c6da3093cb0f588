#pragma once

#include <vector>

#include "problem/graph.hpp"

namespace mansuba::report {

/// Written out as a tree, a graph can be astronomically large. One that would be is written with
/// each position's play given once.
class Transpositions {
 public:
  explicit Transpositions(const problem::Solution& solution);

  /// Whether to refer back to this node's play, which has been written, and not to repeat it.
  bool refers_back(problem::NodeId id);
  [[nodiscard]] bool are_used() const { return !is_written_.empty(); }

 private:
  const problem::Solution& solution_;
  std::vector<bool> is_written_;
};

}  // namespace mansuba::report
