#pragma once

#include <cstdint>
#include <vector>

#include "base/meter.hpp"
#include "tour/fixed/graph.hpp"

namespace mansuba::tour {

/// The fewest moves from every node to each stop, a stop being a node that does some target.
class Distances {
 public:
  using Row = std::vector<std::int16_t>;

  /// Longer than any tour of 20 targets, and the sum of two still fits a row.
  static constexpr int far = 16'000;

  Distances(const Graph& graph, Meter& meter);

  [[nodiscard]] const std::vector<Node>& stops() const { return stops_; }
  [[nodiscard]] int between(Node from, Node stop) const { return to_stop_[stop][from]; }
  [[nodiscard]] const Row& to_stop(Node stop) const { return to_stop_[stop]; }
  [[nodiscard]] const Row& to_end() const { return to_end_; }

 private:
  Reservation memory_;
  std::vector<Node> stops_;
  std::vector<Row> to_stop_;
  Row to_end_;
};

}  // namespace mansuba::tour
