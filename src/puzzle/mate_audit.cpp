#include "puzzle/mate_audit.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace mansuba::puzzle {
namespace {

std::optional<Verdict> judge_claim(const MateTask& task, const mate::Result& result, bool first) {
  const auto is_key = [&result](Move move) {
    return std::find(result.keys.begin(), result.keys.end(), move) != result.keys.end();
  };
  const bool has_right_keys = std::all_of(task.stated_keys.begin(), task.stated_keys.end(), is_key);
  // An unfinished search may not have come to the stated key.
  const bool has_wrong_key = !has_right_keys && !first && result.status == Status::solved;
  const std::optional<Verdict> key_verdict =
      has_wrong_key ? std::optional(Verdict::wrong_key) : std::nullopt;
  if (!task.stated_moves) return key_verdict;
  const int stated = *task.stated_moves;
  if (result.no_mate_within >= stated) return Verdict::refuted;
  if (result.moves == 0 || result.moves > stated) return std::nullopt;
  if (first) return Verdict::confirmed;
  if (result.moves < task.fewest_stated_moves.value_or(stated)) return Verdict::shorter;
  return has_right_keys ? Verdict::confirmed : key_verdict;
}

/// Any mate within a limit past the stated length could leave the claim open, so the stated length
/// is tried first.
mate::Result find_any_mate(const Position& position, int stated, mate::Options options,
                           Budget budget) {
  const auto start = std::chrono::steady_clock::now();
  const int limit = std::exchange(options.max_moves, stated);
  mate::Result result = mate::solve(position, options, budget);
  if (result.status != Status::none) return result;
  if (budget.seconds)
    *budget.seconds -=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  options.max_moves = limit;
  result = mate::solve(position, options, budget);
  result.no_mate_within = std::max(result.no_mate_within, stated);
  result.shortest = result.moves == result.no_mate_within + 1;
  return result;
}

}  // namespace

MateAudit audit(MateTask task, const MateRequest& request, const Budget& budget) {
  const int limit = request.max_moves.value_or(task.max_moves);
  const mate::Options options{limit, request.first, request.tree, request.tries};
  mate::Result result = request.first && task.stated_moves.value_or(limit) < limit
                            ? find_any_mate(task.position, *task.stated_moves, options, budget)
                            : mate::solve(task.position, options, budget);
  const std::optional<Verdict> claim = judge_claim(task, result, request.first);
  return {std::move(task), options, std::move(result), claim};
}

}  // namespace mansuba::puzzle
