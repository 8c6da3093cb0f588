#pragma once

#include <array>

#include "chess/board.hpp"

namespace mansuba::help {

/// How soon a man can stand somewhere, if nothing is in its way and nothing is ever check. A real
/// game only takes moves away, so no man arrives sooner.
class Travel {
 public:
  static constexpr int never = 127;
  /// By the role in which the man arrives, and then by square. A pawn promotes to a queen or a
  /// knight: a queen goes wherever a rook or a bishop does, and guards all that they guard.
  using Arrivals = std::array<std::array<std::uint8_t, 64>, 7>;

  /// For the men of `color` in any position that follows `start`. A pawn changes its file by one
  /// for each of at most `victims` captures.
  Travel(const chess::Board& start, Color color, int victims);

  [[nodiscard]] Arrivals arrivals(Role role, int from) const;
  [[nodiscard]] Color color() const { return color_; }

  /// On an empty board.
  [[nodiscard]] chess::Bitboard attacks(Role role, int from) const;

 private:
  using Reached = std::array<chess::Bitboard, 7>;

  [[nodiscard]] Reached after_one_move(const Reached& reached, chess::Bitboard pawn_files) const;

  Color color_;
  int victims_;
  unsigned castling_;
};

}  // namespace mansuba::help
