#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "chess/bitboard.hpp"

/// Distances to mate. Throughout this folder White is the attacker.
namespace mansuba::endgame {

/// The moves that White still needs, with the best play of both sides. With Black to move, 0 is
/// mate. An illegal position has the value that makes the move into it useless: `never` with Black
/// to move, and 0 with White to move.
using Distance = std::uint8_t;

inline constexpr Distance never = 255;
/// Kept apart from `never`, because a right to capture en passant ends it.
inline constexpr Distance stalemate = 254;

constexpr bool is_mate(Distance distance) { return distance < stalemate; }

/// White's distance to mate, given the distance after one move and the best that the other moves
/// give.
constexpr Distance with_attack(Distance others, Distance after) {
  return std::min<Distance>(others, is_mate(after) ? after + 1 : never);
}

/// The distances of 64 positions that differ only in the black king's square.
struct alignas(64) Row : std::array<Distance, 64> {
  void set(chess::Bitboard squares, Distance distance) {
    for (const int square : Bits(squares)) (*this)[square] = distance;
  }

  [[nodiscard]] chess::Bitboard squares_with(Distance distance) const {
    std::array<std::uint8_t, 64> matches;
    for (int square = 0; square < 64; ++square) matches[square] = (*this)[square] == distance;
    chess::Bitboard squares = 0;
    for (int rank = 0; rank < 8; ++rank) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, &matches[8 * rank], sizeof bytes);
      // The product gathers the lowest bit of each byte in the top byte.
      squares |= (bytes * 0x0102040810204080) >> 56 << (8 * rank);
    }
    return squares;
  }

  /// The least value above `distance`, or `never`.
  [[nodiscard]] Distance next_above(Distance distance) const {
    Distance next = never;
    for (const Distance value : *this)
      next = std::min<Distance>(next, value | -(value <= distance));
    return next;
  }

  /// Lets `mover` make one more move, to the positions `reached`, unless the king is on
  /// `obstacles`.
  void add_move(Color mover, const Row& reached, chess::Bitboard obstacles) {
    Row after = reached;
    if (mover == Color::white) {
      after.set(obstacles, never);
      for (int square = 0; square < 64; ++square)
        (*this)[square] = with_attack((*this)[square], after[square]);
    } else {
      after.set(obstacles, 0);
      for (int square = 0; square < 64; ++square)
        (*this)[square] = std::max((*this)[square], after[square]);
    }
  }
};

}  // namespace mansuba::endgame
