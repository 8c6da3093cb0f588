#pragma once

#include <bit>

#include "chess/board.hpp"

namespace mansuba::endgame {

inline int count_men(const chess::Board& board) {
  return std::popcount(chess::occupied_squares(board));
}

/// Whether `attacker` lacks the men for a mate, whatever either side plays.
inline bool cannot_mate(const chess::Board& board, Color attacker) {
  using namespace chess;
  const Bitboard men = occupied_squares(board) & ~board.kings;
  if ((men & men_of(board, attacker)) == 0) return true;
  if ((board.pawns | board.straight) != 0) return false;
  // A knight that checks a bare king leaves a flight that its own king cannot guard. When all the
  // men are bishops of one colour, the squares beside a checked king on his rank and file can be
  // neither blocked nor guarded, except one by the other king.
  if (board.knights != 0) return !has_several(men);
  return (men & dark_squares) == 0 || (men & ~dark_squares) == 0;
}

}  // namespace mansuba::endgame
