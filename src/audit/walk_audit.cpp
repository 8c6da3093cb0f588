#include "audit/walk_audit.hpp"

#include "base/countdown.hpp"

namespace mansuba::audit {
namespace {

/// The cheapest walk can be far harder to find than it was to rule out the affordable ones, and
/// nobody asked for it.
constexpr double most_seconds_for_fewest_lives = 2;

void explain_no_walk(WalkAudit& audit, const Countdown& countdown) {
  walk::Rules rules = audit.task.rules;
  rules.lives.reset();
  walk::Rules toll_free = rules;
  for (auto& toll : toll_free.tolls) toll.second = 0;
  const walk::Result any = walk::solve(audit.task.grid, toll_free, {}, countdown.left());
  audit.is_walled_in = any.status == Status::none;
  if (!any.walk) return;
  std::int64_t toll = 0;
  for (const char kind : any.walk->paid) toll += rules.tolls.at(kind);
  Budget brief = countdown.left();
  brief.seconds = std::min(brief.seconds.value_or(most_seconds_for_fewest_lives),
                           most_seconds_for_fewest_lives);
  const walk::Result cheapest = walk::solve(audit.task.grid, rules, {}, brief);
  audit.enough_lives = 1 + (cheapest.walk ? std::min(toll, cheapest.walk->toll) : toll);
  audit.are_fewest_lives = cheapest.status == Status::solved;
}

}  // namespace

WalkAudit examine(input::WalkTask task, const walk::Options& options, Budget budget,
                  const walk::Watch& watch) {
  budget.memory_bytes -= std::min(budget.memory_bytes, task.grid_bytes());
  const Countdown countdown(budget);
  WalkAudit audit{
      std::move(task), options, {.status = Status::undecided, .shortage = Shortage::memory}};
  if (audit.task.is_cut_short) return audit;
  audit.result = walk::solve_watched(audit.task.grid, audit.task.rules, options, budget, watch);
  if (audit.result.status == Status::none) explain_no_walk(audit, countdown);
  return audit;
}

}  // namespace mansuba::audit
