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
  /// Nothing when the search did not settle the claim, or there is no length to confirm.
  std::optional<Verdict> claim{};
  /// For a wrong key or line: what is wrong, as in "it gives Ra5".
  std::string objection{};

  [[nodiscard]] Verdicts verdicts() const {
    return verdicts_for(result.status, claim) |
           (result.keys.size() > 1 ? set_of(Verdict::several_keys) : 0);
  }
};

MateAudit audit(MateTask task, const MateRequest& request, const Budget& budget);

}  // namespace mansuba::puzzle
