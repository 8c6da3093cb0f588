#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// Held and Karp's spanning-tree bound. In the order that a route does them, the targets form a
/// path, which is a spanning tree with one edge in and one out. So the cheapest such tree is a
/// sound bound. It stays one when each target adds any penalty to its edges and twice that is taken
/// off, as the path has two edges at each. The penalties are tuned to make the tree look like a
/// path.
class TreeBound final : public Bound {
 public:
  TreeBound(const Graph& graph, const Distances& distances, int target_count, Meter& meter);

  bool allows(Node node, Targets left, int moves) override;

  /// The fewest moves between a stop of one target and a stop of the other.
  [[nodiscard]] int apart(int a, int b) const { return static_cast<int>(apart_[a][b] / scale); }

 private:
  /// Costs are whole numbers of these parts of a move, so no rounding can overstate the bound.
  static constexpr std::int64_t scale = 256;

  using PerTarget = std::array<std::int64_t, max_targets>;

  /// The bound under the current penalties, with the edges at each target less two.
  std::int64_t evaluate(Node node, Targets left, PerTarget& excess) const;

  Meter& meter_;
  Reservation memory_;
  std::vector<PerTarget> from_node_;
  std::vector<PerTarget> apart_;
  PerTarget to_end_{};
  PerTarget penalties_{};
  int target_count_;
};

}  // namespace mansuba::tour
