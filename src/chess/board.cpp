#include "chess/board.hpp"

#include <tuple>

#include "chess/names.hpp"

namespace mansuba::chess {

bool in_uci_order(Move a, Move b) {
  const auto spelling = [](Move move) {
    return std::tuple(file_of(move.from), rank_of(move.from), file_of(move.to), rank_of(move.to),
                      role_letter(move.promotion));
  };
  return spelling(a) < spelling(b);
}

Piece piece_at(const Board& board, int square) {
  for (const Role role : all_roles) {
    if (has_bit(men_with_role(board, role), square)) {
      return {role, has_bit(board.sides[0], square) ? Color::white : Color::black};
    }
  }
  return {};
}

}  // namespace mansuba::chess
