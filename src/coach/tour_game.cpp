#include "base/meter.hpp"
#include "mansuba/coach.hpp"
#include "tour/referee.hpp"
#include "tour/squares.hpp"

namespace mansuba::coach {

TourGame::TourGame(const tour::Puzzle& puzzle) {
  validate(puzzle);
  referee_ = std::make_shared<tour::Referee>(puzzle);
}

std::string TourGame::san(const tour::Move& move) const { return referee_->san(move); }

tour::Puzzle TourGame::rest() const {
  tour::Puzzle puzzle = referee_->board();
  puzzle.targets = referee_->targets_left();
  puzzle.ordered = puzzle.ordered && !puzzle.targets.empty();
  return puzzle;
}

std::vector<tour::Move> TourGame::possible_moves() const {
  const tour::Puzzle& board = referee_->board();
  std::vector<tour::Move> moves;
  for (const tour::Man& man : board.men) {
    if (man.piece.color != Color::white) continue;
    for (int index = 0; index < board.files * board.ranks; ++index) {
      for (const Role role : {Role::none, Role::queen, Role::rook, Role::bishop, Role::knight}) {
        const tour::Move move{man.square, {index / board.ranks, index % board.ranks}, role};
        if (!referee_->impossibility(move)) moves.push_back(move);
      }
    }
  }
  return moves;
}

void TourGame::play(const tour::Move& move) {
  if (const auto fault = referee_->impossibility(move))
    throw InputError(ErrorCode::illegal_move, concat(name_of(move), ' ', *fault));
  auto next = std::make_shared<tour::Referee>(*referee_);
  next->play(move);
  referee_ = std::move(next);
  ++moves_;
}

Ruling<tour::Move> TourGame::judge(const tour::Move& move, std::size_t length,
                                   const Budget& budget) const {
  if (const auto fault = referee_->impossibility(move))
    return {Outcome::impossible, concat("That move ", *fault, '.')};
  const std::string name = san(move);
  if (const auto fault = referee_->objection(move))
    return {Outcome::wrong, concat(name, ' ', *fault, '.')};
  TourGame next = *this;
  next.play(move);
  const std::optional<tour::Route> route = next.best_play(budget);
  if (!route) return {Outcome::wrong, concat("After ", name, " there is no way to finish.")};
  const std::size_t total = next.moves_ + route->size();
  if (total <= length) return {route->empty() ? Outcome::solved : Outcome::right};
  return {Outcome::wrong, concat("After ", name, " you need ", count_of(route->size(), "more move"),
                                 ", which is ", total - length, " too many.")};
}

std::optional<tour::Route> TourGame::best_play(const Budget& budget) const {
  if (!referee_->shortfall()) return tour::Route{};
  return decided(tour::solve(rest(), {}, budget)).solution;
}

}  // namespace mansuba::coach
