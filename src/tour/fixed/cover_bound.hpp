#pragma once

#include <algorithm>
#include <array>

#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// Charges each target 1/g of a move, where g is the most targets that any of its stops does at
/// once. Sound because the targets that one move does are then charged at most 1 together.
class CoverBound final : public Bound {
 public:
  CoverBound(const Graph& graph, const Distances& distances)
      : graph_(graph), distances_(distances) {}

  bool allows(Node /*node*/, Targets left, int moves) override {
    constexpr int whole_move = 840;  // divisible by 1 to 8
    std::array<Targets, max_targets + 1> by_gain{};
    int most = 0;
    for (const Node stop : distances_.stops()) {
      const Targets done = graph_.done_at[stop] & left;
      const int gain = std::popcount(done);
      by_gain[gain] |= done;
      most = std::max(most, gain);
    }
    int charge = 0;
    for (int gain = most; gain > 0; --gain) {
      charge += std::popcount(by_gain[gain] & left) * (whole_move / gain);
      left &= ~by_gain[gain];
    }
    return charge <= moves * whole_move;
  }

 private:
  const Graph& graph_;
  const Distances& distances_;
};

}  // namespace mansuba::tour
