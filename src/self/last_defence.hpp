#pragma once

#include "chess/legality.hpp"

namespace mansuba::self {

/// Whether the side to move has a legal move that is plainly no check: a step of the king, or the
/// capture of a checker. It looks at no other move.
template <class Cpu>
bool has_harmless_reply(const chess::Board& board) {
  using namespace chess;
  const Color them = opponent(board.turn);
  const Bitboard own = own_men(board);
  const Bitboard occupied = occupied_squares(board);
  const int king = king_square(board, board.turn);
  const int target = king_square(board, them);
  const Bitboard discoverers = lone_blockers(board, target, own);
  const Bitboard checkers = attackers_of<Cpu>(board, king, them, occupied);
  if (checkers != 0 && !has_several(checkers)) {
    const int checker = lowest_bit(checkers);
    Bitboard captors =
        attackers_of<Cpu>(board, checker, board.turn, occupied) & ~board.kings & ~discoverers;
    if (captors != 0) captors &= ~lone_blockers(board, king, enemy_men(board));
    for (const int from : Bits(captors)) {
      const bool may_check = has_bit(board.pawns, from)
                                 ? has_bit(back_ranks | pawn_attacks(them, target), checker)
                                 : has_bit(reach(board, from, checker), target) &&
                                       (between(checker, target) & occupied & ~bit(from)) == 0;
      if (!may_check) return true;
    }
  }
  if (has_bit(discoverers, king)) return false;
  for (const int flight : Bits(king_attacks(king) & ~own)) {
    if (attackers_of<Cpu>(board, flight, them, occupied ^ bit(king)) == 0) return true;
  }
  return false;
}

}  // namespace mansuba::self
