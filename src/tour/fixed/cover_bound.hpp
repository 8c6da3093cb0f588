#pragma once

#include <array>
#include <vector>

#include "base/state_table.hpp"
#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"
#include "tour/move_range.hpp"

namespace mansuba::tour {

/// Set cover: whether so many stops could do the targets, if each were one move from all others.
/// Sound because a move makes only one stop.
class CoverBound final : public Bound {
 public:
  CoverBound(const Graph& graph, const Distances& distances, Meter& meter);

  bool allows(Node /*node*/, Targets left, int moves) override { return can_cover(left, moves); }

 private:
  bool can_cover(Targets left, int stops);
  [[nodiscard]] int lone_targets(Targets left) const;
  [[nodiscard]] bool fractions_fit(Targets left, int stops) const;
  bool some_stop_helps(Targets left, int stops);

  Meter& meter_;
  /// What each stop does; and for each target, what its own stops do.
  std::vector<Targets> done_at_;
  std::array<std::vector<Targets>, max_targets> done_with_;
  /// The targets that share a stop with each, itself among them.
  std::array<Targets, max_targets> partners_{};
  /// By the targets left. Where the mover stands does not matter, so each key has node 0.
  StateTable<State, MoveRange> known_;
};

}  // namespace mansuba::tour
