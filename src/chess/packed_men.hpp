#pragma once

#include <array>
#include <cstdint>

#include "chess/board.hpp"

namespace mansuba::chess {

/// The men of a board in four words, with nothing lost.
struct PackedMen {
  /// White's men, and three planes in which the six roles have six different patterns.
  std::array<std::uint64_t, 4> planes{};

  PackedMen() = default;
  explicit PackedMen(const Board& board)
      : planes{board.sides[0], board.pawns | board.diagonal, board.knights | board.straight,
               board.kings | board.diagonal | board.straight} {}

  /// With White to move and no rights.
  [[nodiscard]] Board unpack() const {
    const auto [white, x, y, z] = planes;
    return {{white, (x | y | z) ^ white}, x & ~z, y & ~z, x & z, y & z, z & ~x & ~y};
  }

  [[nodiscard]] std::uint64_t hash(std::uint64_t salt = 0) const {
    // A product carries bits only upwards, so the top ranks are first folded down.
    const auto fold = [this](int plane, std::uint64_t odd) {
      return (planes[plane] ^ (planes[plane] >> 29)) * odd;
    };
    return mix_bits(fold(0, 0x9E3779B97F4A7C15) + fold(1, 0xC2B2AE3D27D4EB4F) +
                    fold(2, 0xD6E8FEB86659FD93) + fold(3, 0xA0761D6478BD642F) + salt);
  }

  /// Unlike the array's own, this is never a call to memcmp.
  bool operator==(const PackedMen& other) const {
    return ((planes[0] ^ other.planes[0]) | (planes[1] ^ other.planes[1]) |
            (planes[2] ^ other.planes[2]) | (planes[3] ^ other.planes[3])) == 0;
  }
};

}  // namespace mansuba::chess
