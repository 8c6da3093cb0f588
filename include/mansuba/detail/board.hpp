#pragma once

#include <array>
#include <cstdint>

#include "mansuba/piece.hpp"

namespace mansuba::detail {

/// The storage behind `Position`. Not part of the public interface: it may change in any release.
struct Board {
  std::array<std::uint64_t, 2> sides{};
  std::uint64_t pawns = 0;
  std::uint64_t knights = 0;
  std::uint64_t diagonal = 0;  // bishops and queens
  std::uint64_t straight = 0;  // rooks and queens
  std::uint64_t kings = 0;
  Color turn = Color::white;
  std::uint8_t castling = 0;    // bit i is Setup::castling[i]
  std::uint8_t en_passant = 0;  // the square passed over; 0 for none, as a1 cannot be one

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace mansuba::detail
