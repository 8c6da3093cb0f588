#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "mansuba/board.hpp"
#include "mansuba/text.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::tour {

inline Puzzle puzzle_on(Placement placement) {
  return {placement.files, placement.ranks, std::move(placement.men)};
}

/// From-square, to-square and promotion letter.
inline std::string name_of(const Move& move) {
  std::string name = name_of(move.from) + name_of(move.to);
  if (move.promotion != Role::none) name += to_lower(role_letter(move.promotion));
  return name;
}

inline bool is_on_board(const Puzzle& puzzle, Square square) {
  return square.file >= 0 && square.file < puzzle.files && square.rank >= 0 &&
         square.rank < puzzle.ranks;
}

inline bool are_neighbours(Square a, Square b) {
  return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank)) == 1;
}

inline Piece piece_on(const Puzzle& puzzle, Square square) { return piece_on(puzzle.men, square); }

/// "the knight on d5", or "d5" when no black man stands there.
inline std::string describe(const Puzzle& puzzle, Square square) {
  const Piece piece = piece_on(puzzle, square);
  if (piece.role == Role::none || piece.color == Color::white) return name_of(square);
  return concat("the ", role_name(piece.role), " on ", name_of(square));
}

}  // namespace mansuba::tour
