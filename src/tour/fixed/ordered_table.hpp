#pragma once

#include <algorithm>
#include <vector>

#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// The exact moves left in an ordered tour, for each node and each number of targets done. Doing a
/// target on the way to a later stop never hurts, so it is enough to chain shortest paths.
class OrderedTable final : public Bound {
 public:
  OrderedTable(const Graph& graph, const Distances& distances, int target_count)
      : moves_left_(target_count + 1, std::vector<int>(graph.size(), never)) {
    relax(moves_left_[0], distances.to_end(), 0);
    for (int count = 1; count <= target_count; ++count) {
      const Targets left = low_bits(count) << (target_count - count);
      for (const Node stop : distances.stops()) {
        const int after = std::popcount(left_after(left, graph.done_at[stop], true));
        if (after < count)
          relax(moves_left_[count], distances.to_stop(stop), moves_left_[after][stop]);
      }
    }
  }

  bool allows(Node node, Targets left, int moves) override {
    return moves_left_[std::popcount(left)][node] <= moves;
  }

 private:
  static constexpr int never = 1 << 24;

  static void relax(std::vector<int>& best, const Distances::Row& to_stop, int from_stop) {
    for (std::size_t node = 0; node < best.size(); ++node) {
      if (to_stop[node] != Distances::far)
        best[node] = std::min(best[node], to_stop[node] + from_stop);
    }
  }

  std::vector<std::vector<int>> moves_left_;
};

}  // namespace mansuba::tour
