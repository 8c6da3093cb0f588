#pragma once

#include <cstdint>
#include <vector>

#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// The Held-Karp table: for each subset of some targets, the fewest moves that do it from each
/// stop. Unlike a `Sweep`, its size does not grow with the board or the length of the tour. It is
/// exact over all targets and a sound bound over some, for the same reason.
class SubsetTable final : public Bound {
 public:
  static constexpr int most_targets = 20;

  SubsetTable(const Graph& graph, const Distances& distances, Targets targets, Meter& meter);

  bool allows(Node node, Targets left, int moves) override;

  static std::size_t bytes(const Graph& graph, const Distances& distances, Targets targets);

 private:
  const Distances& distances_;
  Targets targets_;
  Reservation memory_;
  std::vector<Node> stops_;
  std::vector<Targets> done_at_;
  std::vector<std::int16_t> moves_;  // [subset][stop]
};

}  // namespace mansuba::tour
