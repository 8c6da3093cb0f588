#pragma once

#include "audit/verdict.hpp"
#include "input/tasks.hpp"
#include "mate/choices.hpp"

namespace mansuba::audit {

struct MateRequest {
  /// Overrides the length that a puzzle states.
  std::optional<int> max_moves{};
  bool first = false;
  bool tree = false;
  bool tries = false;
  /// Every dual and threat in the tree.
  bool choices = false;
};

/// A mate task with its answer.
struct MateAudit {
  input::MateTask task;
  mate::Options options;
  mate::Result result;
  /// Nothing when the search did not settle the claim, or there is no length to confirm.
  std::optional<Verdict> claim{};
  /// For a wrong key or line: what is wrong, as in "it gives Ra5".
  std::string objection{};
  std::optional<mate::Choices> choices{};

  [[nodiscard]] Verdicts verdicts() const {
    return verdicts_for(result.status, claim) |
           (result.keys.size() > 1 ? set_of(Verdict::several_keys) : 0);
  }
};

MateAudit examine(input::MateTask task, const MateRequest& request, const Budget& budget);

}  // namespace mansuba::audit
