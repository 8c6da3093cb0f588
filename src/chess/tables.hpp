#pragma once

#include <array>

#include "chess/bitboard.hpp"

namespace mansuba::chess {

using SquareTable = std::array<Bitboard, 64>;

/// Made at compile time in one translation unit, so that there is nothing to set up.
struct Tables {
  std::array<SquareTable, 2> pawn;
  SquareTable knight;
  SquareTable king;
  SquareTable bishop;  // on an empty board
  SquareTable rook;
  SquareTable diagonal;
  SquareTable antidiagonal;
  std::array<SquareTable, 8> along_rank;  // [file][inner occupancy], copied to every rank
  std::array<SquareTable, 8> along_file;  // [rank][inner occupancy], on the a-file
  std::array<SquareTable, 64> between;
  std::array<SquareTable, 64> line;
};

extern const Tables tables;

inline Bitboard pawn_attacks(Color color, int square) {
  return tables.pawn[index_of(color)][square];
}
inline Bitboard knight_attacks(int square) { return tables.knight[square]; }
inline Bitboard king_attacks(int square) { return tables.king[square]; }
inline Bitboard bishop_lines(int square) { return tables.bishop[square]; }
inline Bitboard rook_lines(int square) { return tables.rook[square]; }
/// The squares strictly between two on a line; empty when they share none.
inline Bitboard between(int a, int b) { return tables.between[a][b]; }
/// The whole line through two squares; empty when they share none.
inline Bitboard line_through(int a, int b) { return tables.line[a][b]; }

/// Gathers the six inner squares of a rank or diagonal into an index. The multiplication adds the
/// ranks together, and nothing carries as the line has one square on each file.
constexpr int index_by_file(Bitboard line) {
  return static_cast<int>((line * (a_file << 1)) >> 58);
}
/// The same for the a-file, which the multiplication turns into the top rank.
constexpr int index_by_rank(Bitboard line) {
  return static_cast<int>((line * 0x0080402010080400) >> 58);
}

}  // namespace mansuba::chess
