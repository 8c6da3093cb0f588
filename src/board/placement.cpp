#include "board/placement.hpp"

namespace mansuba::board {

Piece piece_on(const std::vector<Man>& men, Square square) {
  for (const Man& man : men) {
    if (man.square == square) return man.piece;
  }
  return {};
}

Placement placement_of(const Setup& setup) {
  Placement placement;
  for (int square = 0; square < 64; ++square) {
    if (setup.men[square].role != Role::none)
      placement.men.push_back({square_at(square), setup.men[square]});
  }
  return placement;
}

}  // namespace mansuba::board
