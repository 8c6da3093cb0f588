// A rook mates from beside the king. A knight, also beside him, guards the rook, and a pawn the
// knight.
#include "themes/mate.hpp"

namespace mansuba::themes {

int hook_mate(const Mate& mate) {
  using namespace chess;
  const Bitboard rook = mate.checkers & mate.mating(Role::rook) & mate.field;
  const Bitboard knight =
      rook == 0 ? 0 : knight_attacks(lowest_bit(rook)) & mate.mating(Role::knight) & mate.field;
  const Bitboard by_pawns = attacks_of_pawns(opponent(mate.board.turn), mate.mating(Role::pawn));
  return unless(rook != 0) + unless(knight != 0) + unless((knight & by_pawns) != 0);
}

}  // namespace mansuba::themes
