#include "audit/referee.hpp"

#include <algorithm>

#include "model/fairy_move.hpp"
#include "model/written_move.hpp"

namespace mansuba::audit {
namespace {

using notation::Castling;
using notation::WrittenMove;
using problem::Play;
using problem::Sign;
using problem::Step;

bool fits(const WrittenMove& written, std::string_view word, const Step& step) {
  const tour::Square from = tour::square_at(step.move.from);
  const bool castles = step.kind == Step::Kind::castling;
  if (written.castling != Castling::none)
    return castles && (written.castling == Castling::king_side) == (step.move.to > step.move.from);
  if (written.from_file.value_or(from.file) != from.file ||
      written.from_rank.value_or(from.rank) != from.rank ||
      written.promotion != step.move.promotion)
    return false;
  const int to = tour::index_of(written.to);
  // Some programs write castling as the king taking its own rook.
  if (written.role == Role::none && written.from_file && written.from_rank)
    return to == step.move.to || (castles && to == step.effects.front().square);
  if (to != step.move.to) return false;
  if (written.role != Role::none) return written.role == step.role;
  return step.role == Role::pawn &&
         (written.from_file || step.captured == Role::none || word.find_first_of("x:*") != npos);
}

}  // namespace

std::vector<Step> Referee::moves(const Point& point, Color mover, std::optional<Square> to) const {
  const bool is_obliged = stipulation_.play == Play::reflex ||
                          (stipulation_.play == Play::semi_reflex && defends(mover));
  if (!is_obliged) return search_.steps(point.place, mover, to);
  std::vector<Step> steps = search_.steps(point.place, mover, {});
  const Sign goal = stipulation_.goal == problem::Goal::mate ? Sign::mate : Sign::stalemate;
  const auto misses_goal = [goal](const Step& step) { return step.sign != goal; };
  if (!std::all_of(steps.begin(), steps.end(), misses_goal)) std::erase_if(steps, misses_goal);
  return steps;
}

std::optional<std::vector<Step>> Referee::read(const Point& point, Color mover,
                                               std::string_view word,
                                               const Language& language) const {
  if (search_.is_fairy()) return read_fairy(point, mover, word, language);
  const std::optional<WrittenMove> written = notation::parse_written_move(word, language);
  if (!written) return std::nullopt;
  const auto fitting = [&](std::optional<Square> to) {
    std::vector<Step> steps = moves(point, mover, to);
    std::erase_if(steps, [&](const Step& step) { return !fits(*written, word, step); });
    return steps;
  };
  std::vector<Step> steps = fitting(static_cast<Square>(tour::index_of(written->to)));
  return steps.empty() ? fitting({}) : steps;
}

std::optional<std::vector<Step>> Referee::read_fairy(const Point& point, Color mover,
                                                     std::string_view word,
                                                     const Language& language) const {
  const std::vector<Step> all = moves(point, mover);
  std::vector<Step> steps;
  for (const bool n_is_knight : {false, true}) {
    std::copy_if(all.begin(), all.end(), std::back_inserter(steps), [&](const Step& step) {
      return notation::may_mean(word, step, language, n_is_knight);
    });
    if (!steps.empty()) return steps;
  }
  if (notation::looks_like_fairy_move(word) || notation::looks_like_move(word)) return steps;
  return std::nullopt;
}

Referee::Point Referee::after(const Point& point, const Step& step) {
  const auto steps = steps_of(solution_, is_forced(stipulation_) ? problem::no_play : point.node);
  const auto same = std::find_if(steps.begin(), steps.end(),
                                 [&step](const Step& one) { return one.move == step.move; });
  const bool passes = !stipulation_.series && step.mover != mover_at(point);
  Point next{search_.after(point.place, step.move), point.ply + (passes ? 2 : 1),
             same == steps.end() ? problem::no_play : same->next};
  if (is_open_game() && plies_left(next) == 0 && search_.is_diagram(next.place))
    next.node = problem::goal_reached;
  return next;
}

bool Referee::holds(const Point& point) {
  if (is_forced(stipulation_)) return search_.succeeds(point.place, plies_left(point));
  if (count_lines(solution_, point.node) > 0) return true;
  // An unfinished search may not have come to this line.
  if (solution_.shortage) throw OutOfBudget{*solution_.shortage};
  return false;
}

Referee::Objection Referee::objection_in_study(const Step& step, const Point& point) {
  const std::string_view fault = stipulation_.goal == problem::Goal::win ? "does not win" : "loses";
  for (const Step& reply : moves(point, opponent(step.mover))) {
    if (!holds(after(point, reply)))
      return {concat(fault, ", because of ", spell(reply)), reply.move};
  }
  return {"is stalemate"};
}

Referee::Objection Referee::objection_to(const Step& step, const Point& point) {
  if (is_study(stipulation_)) return objection_in_study(step, point);
  if (is_proof_game(stipulation_))
    return {plies_left(point) < 0 ? "is past the end of the game"
                                  : "leaves no way to the diagram in the moves that are left"};
  const std::string_view goal = stipulation_.goal == problem::Goal::mate ? "mate" : "stalemate";
  const Color other = opponent(step.mover);
  const int left = plies_left(point);
  const bool is_over = left <= 0 || (stipulation_.series && step.mover != starter_ &&
                                     stipulation_.play != Play::helpself);
  std::vector<Step> replies = moves(point, other);
  if (replies.empty() && is_direct_mate(stipulation_)) return {"is stalemate"};
  if (replies.empty() && (is_over || is_forced(stipulation_)))
    return {concat(step.sign == Sign::mate ? "mates " : "stalemates ", color_name(other),
                   ", which is not what is asked")};
  // Captures come first, since a reader sees at once why one refutes.
  for (auto quiet = replies.begin(), reply = quiet; reply != replies.end(); ++reply) {
    if (reply->captured != Role::none) std::rotate(quiet++, reply, reply + 1);
  }
  if (is_over)
    return {concat("is not ", goal, ": ", spell(replies.front()), " is still possible"),
            is_forced(stipulation_) ? std::optional(replies.front().move) : std::nullopt};
  if (stipulation_.series && step.sign == Sign::check && left > plies_after_series(stipulation_))
    return {"gives check, which only a series' last move may do"};
  const auto refutes = [&](const Step& reply) {
    return is_forced(stipulation_) && !holds(after(point, reply));
  };
  const auto reply = std::find_if(replies.begin(), replies.end(), refutes);
  if (reply == replies.end())
    return {concat("leaves no way to the ", goal, " in the moves that are left")};
  return {concat("is met by ", spell(*reply), ", and then there is no ",
                 stipulation_.play == Play::direct ? "" : "forced ", goal,
                 left < 2 ? "" : concat(" in ", left / 2)),
          reply->move};
}

}  // namespace mansuba::audit
