#pragma once

#include <memory>
#include <vector>

#include "base/state_table.hpp"
#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"
#include "tour/move_range.hpp"

namespace mansuba::tour {

/// An exact answer for too many targets to tabulate: branch and bound on which stop comes next.
class StopSearch final : public Bound {
 public:
  StopSearch(const Graph& graph, const Distances& distances,
             std::vector<std::unique_ptr<Bound>> bounds, Meter& meter)
      : graph_(graph),
        distances_(distances),
        bounds_(std::move(bounds)),
        meter_(meter),
        known_(meter) {}

  bool allows(Node node, Targets left, int moves) override;

 private:
  bool some_stop_works(Node node, Targets left, int moves);

  const Graph& graph_;
  const Distances& distances_;
  std::vector<std::unique_ptr<Bound>> bounds_;
  Meter& meter_;
  StateTable<State, MoveRange> known_;
};

}  // namespace mansuba::tour
