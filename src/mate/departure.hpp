#pragma once

#include "chess/board.hpp"

namespace mansuba::mate {

/// In pawns: a knight or bishop is 3, a rook 5 and a queen 8.
template <class Cpu>
int material(const chess::Board& board, chess::Bitboard men) {
  return Cpu::count(men & board.pawns) + 3 * Cpu::count(men & (board.knights | board.diagonal)) +
         5 * Cpu::count(men & board.straight);
}

/// The men of `board` that stand where `origin` has no such man. A long mate mostly moves a few men
/// again and again, so lines that displace many are seldom part of it.
inline chess::Bitboard displaced_men(const chess::Board& board, const chess::Board& origin) {
  const chess::Bitboard changed = (board.pawns ^ origin.pawns) | (board.knights ^ origin.knights) |
                                  (board.diagonal ^ origin.diagonal) |
                                  (board.straight ^ origin.straight) |
                                  (board.kings ^ origin.kings) | (board.sides[0] ^ origin.sides[0]);
  return changed & chess::occupied_squares(board);
}

/// How much material `side` has lost since `origin`; negative after a promotion.
template <class Cpu>
int material_lost(const chess::Board& board, const chess::Board& origin, Color side) {
  return material<Cpu>(origin, chess::men_of(origin, side)) -
         material<Cpu>(board, chess::men_of(board, side));
}

}  // namespace mansuba::mate
