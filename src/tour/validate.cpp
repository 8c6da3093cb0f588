#include "tour/validate.hpp"

#include <bitset>

#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

void require_on_board(const Puzzle& puzzle, Square square, std::string_view what) {
  if (is_on_board(puzzle, square)) return;
  const bool has_name =
      square.file >= 0 && square.file < max_side && square.rank >= 0 && square.rank < 1000;
  throw InputError(concat(what, has_name ? concat(' ', name_of(square)) : "", " is off the ",
                          puzzle.files, " x ", puzzle.ranks, " board"));
}

void validate_layout(const Puzzle& puzzle) {
  if (puzzle.files < 1 || puzzle.files > max_side || puzzle.ranks < 1 || puzzle.ranks > max_side) {
    throw InputError(concat("a board has from 1 to ", max_side, " files and ranks"));
  }
  if (puzzle.targets.size() > max_targets) {
    throw InputError(
        concat("there are ", puzzle.targets.size(), " targets; the limit is ", max_targets));
  }
  std::bitset<std::size_t{max_side} * max_side> taken;
  for (const Man& man : puzzle.men) {
    require_on_board(puzzle, man.square, "the man on");
    if (man.piece.role == Role::none)
      throw InputError(concat("the man on ", name_of(man.square), " has no role"));
    auto is_taken = taken[man.square.file * max_side + man.square.rank];
    if (is_taken) throw InputError(concat("two men stand on ", name_of(man.square)));
    is_taken = true;
  }
  for (const Square target : puzzle.targets) require_on_board(puzzle, target, "the target");
  if (puzzle.end) require_on_board(puzzle, *puzzle.end, "the end square");
  if (puzzle.end_beside) require_on_board(puzzle, *puzzle.end_beside, "the square to end beside");
}

}  // namespace

void validate(const Puzzle& puzzle) {
  validate_layout(puzzle);
  const auto is_white = [](const Man& man) { return man.piece.color == Color::white; };
  const auto movers = std::count_if(puzzle.men.begin(), puzzle.men.end(), is_white);
  if (movers != 1) throw InputError(concat("these rules take one white man, not ", movers));
  if (std::find_if(puzzle.men.begin(), puzzle.men.end(), is_white)->piece.role == Role::pawn) {
    throw InputError("the mover is a king, queen, rook, bishop or knight, not a pawn");
  }
}

}  // namespace mansuba::tour
