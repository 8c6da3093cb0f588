#pragma once

#include "puzzle/tasks.hpp"
#include "puzzle/verdict.hpp"

namespace mansuba::puzzle {

struct WalkRequest {};

/// A walk task with its answer.
struct WalkAudit {
  WalkTask task;
  walk::Result result;

  [[nodiscard]] Verdicts verdicts() const { return set_of(verdict_for(result.status)); }
};

inline WalkAudit audit(WalkTask task, const WalkRequest& /*request*/, const Budget& budget) {
  walk::Result result = walk::solve(task.grid, task.rules, budget);
  return {std::move(task), std::move(result)};
}

}  // namespace mansuba::puzzle
