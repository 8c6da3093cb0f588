#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "base/text.hpp"
#include "chess/names.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// To and from the chess core's numbering of an 8 x 8 board.
inline int index_of(Square square) { return 8 * square.rank + square.file; }
inline Square square_at(int index) { return {chess::file_of(index), chess::rank_of(index)}; }

inline std::string name_of(Square square) {
  return concat(static_cast<char>('a' + square.file), square.rank + 1);
}

/// From-square, to-square and promotion letter.
inline std::string name_of(const Move& move) {
  std::string name = name_of(move.from) + name_of(move.to);
  if (move.promotion != Role::none) name += to_lower(chess::role_letter(move.promotion));
  return name;
}

inline bool is_on_board(const Puzzle& puzzle, Square square) {
  return square.file >= 0 && square.file < puzzle.files && square.rank >= 0 &&
         square.rank < puzzle.ranks;
}

inline bool are_neighbours(Square a, Square b) {
  return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank)) == 1;
}

inline Piece piece_on(const Puzzle& puzzle, Square square) {
  for (const Man& man : puzzle.men) {
    if (man.square == square) return man.piece;
  }
  return {};
}

/// "the knight on d5", or "d5" when no black man stands there.
inline std::string describe(const Puzzle& puzzle, Square square) {
  const Piece piece = piece_on(puzzle, square);
  if (piece.role == Role::none || piece.color == Color::white) return name_of(square);
  return concat("the ", chess::role_name(piece.role), " on ", name_of(square));
}

}  // namespace mansuba::tour
