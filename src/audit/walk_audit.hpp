#pragma once

#include "audit/verdict.hpp"
#include "input/tasks.hpp"
#include "walk/solve.hpp"

namespace mansuba::audit {

/// A walk task with its answer.
struct WalkAudit {
  input::WalkTask task;
  walk::Options options;
  walk::Result result;
  /// Proved: no number of lives would give a walk.
  bool is_walled_in = false;
  /// When there is no walk for lack of lives: how many would do.
  std::optional<std::int64_t> enough_lives{};
  /// Whether it is proved that fewer would not.
  bool are_fewest_lives = false;

  [[nodiscard]] Verdicts verdicts() const { return set_of(verdict_for(result.status)); }
};

/// The grid counts against the budget's memory. Throws `InputError`.
WalkAudit examine(input::WalkTask task, const walk::Options& options, Budget budget,
                  const walk::Watch& watch = {});

}  // namespace mansuba::audit
