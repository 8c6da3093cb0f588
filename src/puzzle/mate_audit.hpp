#pragma once

#include "mansuba/mate.hpp"
#include "puzzle/tasks.hpp"
#include "puzzle/verdict.hpp"

namespace mansuba::puzzle {

struct MateRequest {
  /// Overrides the length that a puzzle states.
  std::optional<int> max_moves{};
  bool first = false;
  bool tree = false;
  bool tries = false;
};

/// A mate task with its answer.
struct MateAudit {
  MateTask task;
  mate::Options options;
  mate::Result result;
  /// Nothing when no length is stated, or the search did not settle it.
  std::optional<Verdict> claim;

  [[nodiscard]] Verdicts verdicts() const {
    return verdicts_for(result.status, claim) |
           (result.keys.size() > 1 ? set_of(Verdict::several_keys) : 0);
  }
};

MateAudit audit(MateTask task, const MateRequest& request, const Budget& budget);

}  // namespace mansuba::puzzle
