#pragma once

#include <unordered_set>

#include "compose/compose.hpp"

namespace mansuba::compose {

/// Gathers different puzzles from attempts, which come in their order, in rounds of one wish each.
class Collection {
 public:
  explicit Collection(std::uint64_t seed) : seed_(seed) {}

  void start_round(std::size_t count);
  /// The EPD line of the attempt's puzzle, without its end, if it has a new one.
  std::optional<std::string> take(std::vector<Composition> choices);

  [[nodiscard]] std::size_t size() const { return patterns_.size(); }
  [[nodiscard]] bool is_complete() const { return size() == goal_; }
  /// After a run of failures that luck hardly explains, at the rate of success before it.
  [[nodiscard]] bool is_hopeless() const;
  /// A sentence without its full stop.
  [[nodiscard]] std::string why_hopeless() const;

 private:
  struct Round {
    std::size_t attempts = 0;
    std::size_t successes = 0;
    std::size_t failures_in_a_row = 0;
  };

  std::uint64_t seed_;
  std::unordered_set<std::string> patterns_;
  std::size_t goal_ = 0;
  Round round_;
};

}  // namespace mansuba::compose
