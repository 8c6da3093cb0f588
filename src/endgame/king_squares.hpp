#pragma once

#include "chess/attacks.hpp"

/// For a board without the black king: the squares on which he would make it illegal.
namespace mansuba::endgame {

inline chess::Bitboard illegal_with_white_to_move(const chess::Board& board) {
  using namespace chess;
  return occupied_squares(board) |
         attacked_squares<Portable>(board, Color::white, occupied_squares(board));
}

inline chess::Bitboard illegal_with_black_to_move(const chess::Board& board) {
  using namespace chess;
  const int king = king_square(board, Color::white);
  Bitboard illegal = occupied_squares(board) | king_attacks(king);
  // White is in check, unless the black king stands in the way.
  for (const int checker : Bits(checkers_of<Portable>(board, Color::white)))
    illegal |= ~between(king, checker);
  return illegal;
}

}  // namespace mansuba::endgame
