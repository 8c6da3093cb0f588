#include "audit/mate_audit.hpp"

#include <algorithm>
#include <utility>

#include "base/meter.hpp"
#include "base/text.hpp"
#include "mansuba/notation.hpp"
#include "mate/solver.hpp"

namespace mansuba::audit {
namespace {

mate::Result find_mate(const input::MateTask& task, mate::Options options, mate::Solver& solver) {
  const std::optional<Move> key =
      task.stated_keys.empty() ? std::nullopt : std::optional(task.stated_keys.front());
  const int limit = options.max_moves;
  // Any mate within a limit past the stated length could leave the claim open, so the stated length
  // is tried first.
  if (options.first) options.max_moves = std::min(limit, task.stated_moves.value_or(limit));
  mate::Result result = solver.solve(task.position, options, key);
  if (result.status != Status::none || options.max_moves == limit) return result;
  const int ruled_out = std::exchange(options.max_moves, limit);
  result = solver.solve(task.position, options, key);
  result.no_mate_within = std::max(result.no_mate_within, ruled_out);
  result.shortest = result.moves == result.no_mate_within + 1;
  return result;
}

/// Holds what a task states against what was proved. Stated moves may need searches of their own.
class ClaimJudge {
 public:
  ClaimJudge(MateAudit& audit, mate::Solver& solver)
      : audit_(audit), task_(audit.task), result_(audit.result), solver_(solver) {}

  /// Throws `OutOfBudget`.
  std::optional<Verdict> judge() {
    if (task_.stated_moves && result_.no_mate_within >= *task_.stated_moves)
      return Verdict::refuted;
    if (result_.moves == 0) return std::nullopt;
    if (task_.states_no_mate) return Verdict::refuted;
    if (task_.stated_moves) {
      if (result_.moves > *task_.stated_moves) return std::nullopt;
      if (result_.moves < task_.fewest_stated_moves.value_or(*task_.stated_moves))
        return Verdict::shorter;
    }
    if (auto objection = objection_to_keys())
      return object(Verdict::wrong_key, std::move(*objection));
    if (auto objection = objection_to_line())
      return object(Verdict::wrong_line, std::move(*objection));
    return task_.stated_moves ? std::optional(Verdict::confirmed) : std::nullopt;
  }

 private:
  Verdict object(Verdict verdict, std::string objection) {
    audit_.objection = std::move(objection);
    return verdict;
  }

  [[nodiscard]] bool is_key(Move move) const {
    if (std::find(result_.keys.begin(), result_.keys.end(), move) != result_.keys.end())
      return true;
    // An unfinished search may not have come to this move.
    if (result_.shortage) throw OutOfBudget{*result_.shortage};
    return audit_.options.first && solver_.mates_within(task_.position, move, result_.moves);
  }

  [[nodiscard]] std::optional<std::string> objection_to_keys() const {
    if (task_.illegal_key)
      return concat("it gives ", quote(*task_.illegal_key), ", which is illegal");
    for (const Move move : task_.stated_keys) {
      if (!is_key(move)) return concat("it gives ", to_san(task_.position, move));
    }
    for (const Move move : task_.avoided_moves) {
      if (is_key(move)) return concat("it says to avoid ", to_san(task_.position, move));
    }
    return std::nullopt;
  }

  /// Without an exact stated length, the line may take as long as it is.
  [[nodiscard]] int moves_for_line() const {
    if (task_.stated_moves && !task_.fewest_stated_moves) return *task_.stated_moves;
    const auto written = static_cast<int>(task_.stated_line.size() + 1) / 2;
    return std::max(result_.moves, std::min(written, audit_.options.max_moves));
  }

  [[nodiscard]] std::optional<std::string> objection_to_line() const {
    const int moves = moves_for_line();
    Position position = task_.position;
    for (std::size_t ply = 0; ply < task_.stated_line.size(); ++ply) {
      const Move move = task_.stated_line[ply];
      const int made = static_cast<int>(ply / 2);
      if (ply > 0 && ply % 2 == 0 && !solver_.mates_within(position, move, moves - made))
        return concat(made + 1, '.', to_san(position, move), " gives up the mate in ", moves);
      position = position.after(move);
    }
    if (!task_.illegal_continuation) return std::nullopt;
    return concat(quote(*task_.illegal_continuation), " is illegal at move ",
                  task_.stated_line.size() / 2 + 1);
  }

  MateAudit& audit_;
  const input::MateTask& task_;
  const mate::Result& result_;
  mate::Solver& solver_;
};

}  // namespace

MateAudit examine(input::MateTask task, const MateRequest& request, const Budget& budget) {
  mate::Solver solver(budget);
  const mate::Options options{request.max_moves.value_or(task.max_moves), request.first,
                              request.tree, request.tries};
  mate::Result result = find_mate(task, options, solver);
  MateAudit audit{std::move(task), options, std::move(result)};
  const auto finish = [&] {
    audit.claim = ClaimJudge(audit, solver).judge();
    if (request.choices && audit.result.tree && !request.first)
      audit.choices = solver.choices_in(audit.task.position, *audit.result.tree);
  };
  if (const auto shortage = run_within_budget(finish)) {
    audit.result.status = Status::undecided;
    audit.result.shortage = shortage;
  }
  return audit;
}

}  // namespace mansuba::audit
