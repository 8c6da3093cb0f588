#include "chess/board.hpp"

namespace mansuba::chess {

Piece piece_at(const Board& board, int square) {
  for (const Role role : all_roles) {
    if (has_bit(men_with_role(board, role), square)) {
      return {role, has_bit(board.sides[0], square) ? Color::white : Color::black};
    }
  }
  return {};
}

}  // namespace mansuba::chess
