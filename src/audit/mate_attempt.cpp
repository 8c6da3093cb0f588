#include "audit/mate_attempt.hpp"

#include <algorithm>

#include "audit/mate_audit.hpp"
#include "mansuba/notation.hpp"
#include "mate/refutation.hpp"
#include "notation/line.hpp"

namespace mansuba::audit {
namespace {

struct WrittenLine {
  std::vector<Move> moves;
  /// The word after them, which is no legal move.
  std::optional<std::string> illegal;
};

WrittenLine read_attempt(const Position& position, std::string text,
                         const board::Language& language) {
  std::replace(text.begin(), text.end(), ',', ' ');
  const std::vector<std::string> written = notation::main_line_of(text);
  if (written.empty()) throw InputError("the try has no move");
  const std::vector<std::string_view> words(written.begin(), written.end());
  std::vector<std::string> doubts;
  notation::Line line = notation::read_line(position, words, &language, doubts);
  const auto pass = std::find(line.moves.begin(), line.moves.end(), chess::no_move);
  if (pass != line.moves.end()) line = {{line.moves.begin(), pass}, notation::MoveFault::illegal};
  if (line.fault == notation::MoveFault::none) return {line.moves, std::nullopt};
  const std::string& word = written[line.moves.size()];
  if (line.fault != notation::MoveFault::illegal)
    throw InputError(concat("in the try: ", describe(line.fault, word)));
  return {line.moves, word};
}

/// After an attack that does not mate within `moves` more. Sets the fault and the refutation.
void refute(const Position& attacked, int moves, const std::string& label, mate::Solver& solver,
            MateAttempt& attempt) {
  attempt.refutation = mate::find_refutation(attacked, moves, solver);
  if (!attempt.refutation) {
    attempt.fault = label + "is stalemate";
    return;
  }
  const std::string defence = to_san(attacked, *attempt.refutation);
  attempt.fault =
      moves == 0 ? concat(label, "is not mate: ", defence, " is still possible")
                 : concat(label, "is met by ", defence, ", and then there is no mate in ", moves);
}

/// Follows the line for as long as each attack forces mate by move number `length`.
MateAttempt follow_line(Position position, const WrittenLine& line, int length,
                        mate::Solver& solver) {
  MateAttempt attempt;
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    const Move move = line.moves[ply];
    const int left = length - attempt.moves;
    if (ply % 2 == 0 && !solver.mates_within(position, move, left)) {
      const std::string label =
          concat("move ", attempt.moves + 1, " (", to_san(position, move), ") ");
      refute(position.after(move), left - 1, label, solver, attempt);
      return attempt;
    }
    attempt.moves += ply % 2 == 0 ? 1 : 0;
    position = position.after(move);
  }
  attempt.ends_in_mate = position.is_checkmate();
  if (line.illegal)
    attempt.fault = concat(line.moves.size() % 2 == 0 ? "move " : "the reply to move ",
                           line.moves.size() / 2 + 1, " (", printable(*line.illegal),
                           attempt.ends_in_mate ? ") comes after the mate" : ") is illegal");
  return attempt;
}

}  // namespace

MateAttempt judge_attempt(const MateAudit& audit, std::string_view text,
                          const board::Language& language, mate::Solver& solver) {
  const Position& position = audit.task.position;
  const WrittenLine line = read_attempt(position, std::string(text), language);
  if (audit.is_mated()) return {.fault = "the side to move has no mate"};
  const int length = audit.length().value_or(audit.options.max_moves);
  MateAttempt attempt = follow_line(position, line, length, solver);
  // A longer line may still be a forced mate. The limit keeps that question cheap.
  const auto written = static_cast<int>(line.moves.size() + 1) / 2;
  const int limit = std::max(audit.options.max_moves, mate::Options{}.max_moves);
  if (!attempt.refutation || !audit.length() || written <= length || written > limit)
    return attempt;
  MateAttempt slower = follow_line(position, line, written, solver);
  if (slower.fault || !slower.ends_in_mate) return attempt;
  slower.excess = written - length;
  return slower;
}

}  // namespace mansuba::audit
