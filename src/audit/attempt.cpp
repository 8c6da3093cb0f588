#include <algorithm>

#include "audit/examine.hpp"
#include "audit/referee.hpp"
#include "mansuba/mate.hpp"
#include "model/written_move.hpp"
#include "notation/san.hpp"
#include "notation/solution_text.hpp"

namespace mansuba::audit {
namespace {

using notation::MoveFault;

/// Follows the line for as long as each attack forces mate in time.
Attempt follow_attempt(Referee referee, const std::vector<std::string>& words,
                       const Language& language) {
  Attempt attempt;
  Referee::Point point = referee.start();
  for (const std::string& word : words) {
    const bool attacks = point.ply % 2 == 0;
    const auto steps = notation::is_null_move(word)
                           ? std::vector<problem::Step>{}
                           : referee.read(point, referee.mover_at(point), word, language);
    if (!steps || steps->size() > 1)
      throw InputError(
          steps ? ErrorCode::ambiguous_move : ErrorCode::malformed,
          "in the try: " + describe(steps ? MoveFault::ambiguous : MoveFault::no_move, word));
    const std::string label =
        concat(attacks ? "move " : "the reply to move ", point.ply / 2 + 1, " (",
               steps->empty() ? printable(word) : spell(steps->front()), ") ");
    if (steps->empty()) {
      attempt.fault = label + (attempt.is_complete ? "comes after the mate" : "is illegal");
      break;
    }
    point = referee.after(point, steps->front());
    if (attacks && !referee.holds(point)) {
      const Referee::Objection objection = referee.objection_to(steps->front(), point);
      attempt.fault = label + objection.reason;
      attempt.refutation = objection.refutation;
      break;
    }
    attempt.moves += attacks ? 1 : 0;
    attempt.is_complete = steps->front().sign == problem::Sign::mate;
  }
  return attempt;
}

}  // namespace

Attempt judge_attempt(const Examination& work, int limit) {
  const ChessAnswer& answer = work.answer;
  const std::vector<std::string> words =
      read_solution(replaced(*work.question.attempt, ",", " "), notation::Dialect::pgn,
                    is_fairy(answer.part))
          .main_line();
  if (words.empty()) throw InputError("the try has no move");
  if (answer.is_mated()) return {.fault = "the side to move has no mate"};
  // The language is never guessed, as an illegal move may be legal in another.
  const Language& language = work.question.language != nullptr ? *work.question.language : english;
  const auto within = [&](int moves) {
    const Color side = answer.part.setup.turn;
    return follow_attempt({work.search, {.plies = 2 * moves - 1}, side, side, answer.solution},
                          words, language);
  };
  const bool has_mate = answer.solution.count > 0;
  const int length = has_mate ? mate_length(answer.solution.plies) : limit;
  Attempt attempt = within(length);
  // A longer line may still be a forced mate. The limit keeps that question cheap.
  const int written = mate_length(static_cast<int>(words.size()));
  if (!attempt.refutation || !has_mate || written <= length ||
      written > std::max(limit, mate::Options{}.max_moves))
    return attempt;
  Attempt slower = within(written);
  slower.excess = written - length;
  return slower.fault || !slower.is_complete ? attempt : slower;
}

}  // namespace mansuba::audit
