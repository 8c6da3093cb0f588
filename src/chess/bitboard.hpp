#pragma once

#include <cstdint>

#include "base/bits.hpp"
#include "mansuba/piece.hpp"

namespace mansuba::chess {

/// A set of squares: bit 8 * rank + file.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard a_file = 0x0101010101010101;
inline constexpr Bitboard h_file = a_file << 7;
inline constexpr Bitboard back_ranks = 0xFF000000000000FF;

inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55;

constexpr int file_of(int square) { return square & 7; }
constexpr int rank_of(int square) { return square >> 3; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xFF} << (8 * rank); }
constexpr Bitboard file_squares(int file) { return a_file << file; }
constexpr int index_of(Color color) { return static_cast<int>(color); }

/// The rank that `color` counts as `rank`, from 0.
constexpr int own_rank(Color color, int rank) { return color == Color::white ? rank : 7 - rank; }
constexpr int pawn_step(Color color) { return color == Color::white ? 8 : -8; }

constexpr Bitboard forward(Color color, Bitboard squares) {
  return color == Color::white ? squares << 8 : squares >> 8;
}
constexpr Bitboard westward(Bitboard squares) { return (squares & ~a_file) >> 1; }
constexpr Bitboard eastward(Bitboard squares) { return (squares & ~h_file) << 1; }

/// The squares, and all that are a king's step from one of them.
constexpr Bitboard with_neighbours(Bitboard squares) {
  const Bitboard row = squares | westward(squares) | eastward(squares);
  return row | row << 8 | row >> 8;
}

/// Where men of one role get from `squares` by their shortest steps. A pawn gets nowhere.
constexpr Bitboard steps_from(Role role, Bitboard squares) {
  const Bitboard aside = westward(squares) | eastward(squares);
  const Bitboard straight = aside | squares << 8 | squares >> 8;
  const Bitboard diagonal = aside << 8 | aside >> 8;
  const Bitboard far = westward(westward(squares)) | eastward(eastward(squares));
  switch (role) {
    case Role::knight: return aside << 16 | aside >> 16 | far << 8 | far >> 8;
    case Role::bishop: return diagonal;
    case Role::rook: return straight;
    case Role::queen:
    case Role::king: return straight | diagonal;
    default: return 0;
  }
}

constexpr Bitboard attacks_of_pawns(Color color, Bitboard pawns) {
  const Bitboard ahead = forward(color, pawns);
  return westward(ahead) | eastward(ahead);
}

/// Where the pawns get by one step or two.
constexpr Bitboard pushes_of_pawns(Color color, Bitboard pawns, Bitboard occupied) {
  const Bitboard single = forward(color, pawns) & ~occupied;
  return single | (forward(color, single & rank_squares(own_rank(color, 2))) & ~occupied);
}

}  // namespace mansuba::chess
