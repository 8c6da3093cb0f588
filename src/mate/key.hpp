#pragma once

#include <array>
#include <cstdint>

#include "chess/board.hpp"

namespace mansuba::mate {

/// A whole position, so that equal keys mean equal positions. The hash only chooses where to look.
struct Key {
  /// White's men, and three planes in which the six roles have six different patterns.
  std::array<std::uint64_t, 4> planes;
  std::uint16_t rights;
  std::uint64_t hash;

  Key(const std::array<std::uint64_t, 4>& men, std::uint16_t state)
      : planes(men),
        rights(state),
        hash(mix_bits(fold(men[0], 0x9E3779B97F4A7C15) + fold(men[1], 0xC2B2AE3D27D4EB4F) +
                      fold(men[2], 0xD6E8FEB86659FD93) + fold(men[3], 0xA0761D6478BD642F) +
                      state)) {}

  explicit Key(const chess::Board& board)
      : Key({board.sides[0], board.pawns | board.diagonal, board.knights | board.straight,
             board.kings | board.diagonal | board.straight},
            static_cast<std::uint16_t>(board.en_passant << 5 | board.castling << 1 |
                                       chess::index_of(board.turn))) {}

 private:
  /// A product carries bits only upwards, so the top ranks are first folded down.
  static std::uint64_t fold(std::uint64_t plane, std::uint64_t odd) {
    return (plane ^ (plane >> 29)) * odd;
  }
};

}  // namespace mansuba::mate
