#include "coach/chess_game.hpp"

#include <algorithm>

#include "chess/names.hpp"
#include "coach/forced_play.hpp"
#include "mansuba/notation.hpp"
#include "mate/goal.hpp"
#include "problem/graph.hpp"
#include "problem/stipulation.hpp"

namespace mansuba::coach {
namespace {

using problem::Goal;
using problem::Play;

Position after_pass(const Position& position) {
  return PositionAccess::trusted(chess::pass(chess::board_of(position)));
}

Position ready_for(const Position& position, Move move) {
  return PositionAccess::trusted(problem::ready_for(chess::board_of(position), move));
}

std::string_view goal_name(Goal goal) { return goal == Goal::mate ? "mate" : "stalemate"; }

}  // namespace

problem::Stipulation ChessGame::rest(int more_plies) const {
  problem::Stipulation left = stipulation_;
  left.plies += more_plies - plies_used_;
  return left;
}

bool ChessGame::is_defence_due() const {
  return is_forced(stipulation_) && position_.turn() != start_.turn();
}

std::vector<Move> ChessGame::possible_moves() const {
  if (rest().plies <= 0) return {};
  std::vector<Move> moves = position_.legal_moves();
  if (stipulation_.play == Play::reflex) {
    const auto misses_goal = [this](Move move) {
      return !mate::is_goal<chess::Portable>(chess::board_of(position_.after(move)),
                                             stipulation_.goal);
    };
    if (!std::all_of(moves.begin(), moves.end(), misses_goal)) std::erase_if(moves, misses_goal);
  }
  if (!stipulation_.series || played_.empty()) return moves;
  const bool has_reply = stipulation_.play != Play::direct;
  if (!has_reply) moves.clear();
  if (position_.in_check() || (has_reply && rest().plies == 1)) return moves;
  const std::vector<Move> further = after_pass(position_).legal_moves();
  moves.insert(moves.end(), further.begin(), further.end());
  return moves;
}

void ChessGame::play(Move move) {
  const Position ready = ready_for(position_, move);
  const bool passes = ready.turn() != position_.turn();
  if (passes && position_.in_check())
    throw InputError(ErrorCode::illegal_move, "the move is not legal");
  position_ = ready.after(move);
  plies_used_ += passes && played_.empty() ? 2 : 1;
  played_.push_back(move);
}

Ruling<Move> ChessGame::judge(Move move, const Budget& budget) const {
  const std::vector<Move> possible = possible_moves();
  if (std::find(possible.begin(), possible.end(), move) == possible.end()) {
    const Piece mover = position_.setup().men[move.from];
    if (mover.color != position_.turn() && !stipulation_.series)
      return {Outcome::impossible, concat(chess::color_name(position_.turn()), " is to move.")};
    return {
        Outcome::impossible,
        concat("The ", chess::role_name(mover.role), " cannot go to ", chess::square_name(move.to),
               position_.in_check() ? " now: the king is in check." : ".")};
  }
  const std::string name = to_san(ready_for(position_, move), move);
  ChessGame next = *this;
  next.play(move);
  return is_forced(stipulation_) ? next.judge_attack(name, budget) : next.judge_help(name, budget);
}

std::string ChessGame::why_not_the_end(const std::string& name) const {
  const std::vector<Move> replies = position_.legal_moves();
  if (replies.empty())
    return concat(name, position_.in_check() ? " mates " : " stalemates ",
                  chess::color_name(position_.turn()), ", which is not what is asked.");
  return concat(name, " is not ", goal_name(stipulation_.goal), ": ",
                to_san(position_, replies.front()), " is still possible.");
}

Ruling<Move> ChessGame::judge_attack(const std::string& name, const Budget& budget) const {
  const Sequel sequel = after_attack(position_, rest(1), first_, budget);
  const std::optional<Move> reply =
      sequel.line.empty() ? std::nullopt : std::optional(sequel.line.front());
  if (sequel.succeeds)
    return {sequel.line.size() <= 1 ? Outcome::solved : Outcome::right, "", reply};
  if (!reply) return {Outcome::wrong, why_not_the_end(name)};
  const auto moves = static_cast<int>(moves_in(stipulation_, rest(-1).plies));
  const std::string goal =
      concat(stipulation_.play == Play::direct ? "" : "forced ", goal_name(stipulation_.goal));
  return {Outcome::wrong,
          concat(name, " is met by ", to_san(position_, *reply),
                 moves == 0 ? concat(", so there is no ", goal, '.')
                            : concat(", and then there is no ", goal, " in ", moves, '.')),
          reply};
}

Ruling<Move> ChessGame::judge_help(const std::string& name, const Budget& budget) const {
  if (const auto line = rest_of_solution(budget))
    return {line->empty() ? Outcome::solved : Outcome::right};
  const bool ends_series = stipulation_.series && position_.turn() == start_.turn();
  if (rest().plies == 0 || ends_series) return {Outcome::wrong, why_not_the_end(name)};
  const int plies_after_series = stipulation_.play == Play::direct ? 0 : 1;
  if (stipulation_.series && position_.in_check() && rest().plies > plies_after_series)
    return {Outcome::wrong, concat(name, " gives check, which only a series' last move may do.")};
  return {Outcome::wrong, concat("After ", name, " there is no way to the ",
                                 goal_name(stipulation_.goal), " in the moves that are left.")};
}

std::optional<std::vector<Move>> ChessGame::rest_of_solution(const Budget& budget) const {
  const problem::Solution solution = decided(solve(start_, stipulation_, {.limit = 0}, budget));
  problem::LineCounts counts(solution);
  problem::NodeId node = solution.play;
  for (const Move move : played_) {
    const auto steps = steps_of(solution, node);
    const auto step = std::find_if(steps.begin(), steps.end(),
                                   [move](const problem::Step& one) { return one.move == move; });
    if (step == steps.end()) return std::nullopt;
    node = step->next;
  }
  std::optional<std::vector<Move>> first;
  counts.for_each_line(node, [&first](const std::vector<Move>& line) {
    first = line;
    return false;
  });
  return first;
}

std::vector<Move> ChessGame::best_play(const Budget& budget) const {
  if (!is_forced(stipulation_)) return rest_of_solution(budget).value_or(std::vector<Move>{});
  if (is_defence_due()) return after_attack(position_, rest(1), first_, budget).line;
  return quickest_attack(position_, rest(), first_, budget);
}

}  // namespace mansuba::coach
