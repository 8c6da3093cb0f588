#pragma once

#include "puzzle/tasks.hpp"
#include "puzzle/verdict.hpp"

namespace mansuba::puzzle {

struct TourRequest {};

struct TourAudit {
  TourTask task;
  tour::Result result;

  [[nodiscard]] Verdicts verdicts() const { return set_of(verdict_for(result.status)); }
};

inline TourAudit audit(TourTask task, const TourRequest& /*request*/, const Budget& budget) {
  tour::Result result = tour::solve(task.puzzle, budget);
  return {std::move(task), std::move(result)};
}

}  // namespace mansuba::puzzle
