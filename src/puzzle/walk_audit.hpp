#pragma once

#include <algorithm>

#include "puzzle/tasks.hpp"
#include "puzzle/verdict.hpp"

namespace mansuba::puzzle {

/// A walk task with its answer.
struct WalkAudit {
  WalkTask task;
  walk::Options options;
  walk::Result result;

  [[nodiscard]] Verdicts verdicts() const { return set_of(verdict_for(result.status)); }
};

/// The grid counts against the budget's memory. Throws `InputError`.
inline WalkAudit audit(WalkTask task, const walk::Options& options, Budget budget) {
  budget.memory_bytes -= std::min(budget.memory_bytes, task.grid_bytes());
  walk::Result result{.status = Status::undecided, .shortage = Shortage::memory};
  if (!task.is_cut_short) result = walk::solve(task.grid, task.rules, options, budget);
  return {std::move(task), options, std::move(result)};
}

}  // namespace mansuba::puzzle
