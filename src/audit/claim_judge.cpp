#include "audit/claim_judge.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "mansuba/notation.hpp"

namespace mansuba::audit {
namespace {

class ClaimJudge {
 public:
  ClaimJudge(MateAudit& audit, mate::Solver& solver)
      : audit_(audit), task_(audit.task), result_(audit.result), solver_(solver) {}

  std::optional<Verdict> judge() {
    if (task_.states_no_mate) return judge_no_mate();
    return task_.stated_mated_in ? judge_defeat(*audit_.defeat, *task_.stated_mated_in)
                                 : judge_mate();
  }

 private:
  [[nodiscard]] std::optional<Verdict> judge_no_mate() const {
    if (result_.moves > 0 || audit_.longer_mate || audit_.is_mated()) return Verdict::refuted;
    const bool is_draw = result_.never && audit_.defeat && audit_.defeat->never;
    return is_draw ? std::optional(Verdict::confirmed) : std::nullopt;
  }

  std::optional<Verdict> judge_defeat(const mate::Defeat& defeat, int stated) {
    if (defeat.never || defeat.not_mated_within >= stated || result_.moves > 0)
      return Verdict::refuted;
    if (!audit_.is_mated() || defeat.moves > stated) return std::nullopt;
    if (defeat.moves < stated) return Verdict::shorter;
    return judge_moves().value_or(Verdict::confirmed);
  }

  std::optional<Verdict> judge_mate() {
    if (task_.stated_moves && (result_.never || result_.no_mate_within >= *task_.stated_moves))
      return Verdict::refuted;
    if (result_.moves == 0) return std::nullopt;
    if (!task_.stated_moves) return judge_moves();
    if (result_.moves > *task_.stated_moves) return std::nullopt;
    if (result_.moves < task_.fewest_stated_moves.value_or(*task_.stated_moves))
      return Verdict::shorter;
    return judge_moves().value_or(Verdict::confirmed);
  }

  /// Nothing if the stated keys and line are right.
  std::optional<Verdict> judge_moves() {
    if (auto objection = objection_to_keys())
      return object(Verdict::wrong_key, std::move(*objection));
    if (auto objection = objection_to_line())
      return object(Verdict::wrong_line, std::move(*objection));
    return std::nullopt;
  }

  Verdict object(Verdict verdict, std::string objection) {
    audit_.objection = std::move(objection);
    return verdict;
  }

  /// For the side that gets mated, a key is a defence that lasts longest.
  [[nodiscard]] bool is_key(Move move) const {
    if (task_.stated_mated_in)
      return !solver_.loses_within(task_.position, move, *task_.stated_mated_in - 1);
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
    if (task_.stated_mated_in) return *task_.stated_mated_in;
    if (task_.stated_moves && !task_.fewest_stated_moves) return *task_.stated_moves;
    const auto written = static_cast<int>(task_.stated_line.size() + 1) / 2;
    return std::max(result_.moves, std::min(written, audit_.options.max_moves));
  }

  [[nodiscard]] std::optional<std::string> objection_to_line() const {
    const int moves = moves_for_line();
    const std::size_t attackers_parity = task_.stated_mated_in ? 1 : 0;
    Position position = task_.position;
    for (std::size_t ply = 0; ply < task_.stated_line.size(); ++ply) {
      const Move move = task_.stated_line[ply];
      const int made = static_cast<int>(ply / 2);
      if (ply > 0 && ply % 2 == attackers_parity &&
          !solver_.mates_within(position, move, moves - made))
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

void judge_claim(MateAudit& audit, mate::Solver& solver) {
  audit.claim = ClaimJudge(audit, solver).judge();
}

}  // namespace mansuba::audit
