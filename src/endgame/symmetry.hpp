#pragma once

#include "chess/board.hpp"

namespace mansuba::endgame {

/// One of the eight ways to lay a board onto itself.
struct Symmetry {
  bool flips_files = false;
  bool flips_ranks = false;
  /// After the flips: files become ranks.
  bool transposes = false;

  [[nodiscard]] constexpr bool is_identity() const {
    return !flips_files && !flips_ranks && !transposes;
  }

  [[nodiscard]] constexpr int square(int from) const {
    const int flipped = from ^ (flips_files ? 7 : 0) ^ (flips_ranks ? 56 : 0);
    return transposes ? 8 * chess::file_of(flipped) + chess::rank_of(flipped) : flipped;
  }

  [[nodiscard]] constexpr chess::Bitboard squares(chess::Bitboard set) const {
    // Exchanges each square in `low` with the one that is `distance` above it.
    const auto exchange = [&set](int distance, chess::Bitboard low) {
      const chess::Bitboard differing = (set ^ (set >> distance)) & low;
      set ^= differing | differing << distance;
    };
    if (flips_files) {
      exchange(1, 0x5555555555555555);
      exchange(2, 0x3333333333333333);
      exchange(4, 0x0F0F0F0F0F0F0F0F);
    }
    if (flips_ranks) set = __builtin_bswap64(set);
    if (transposes) {
      exchange(7, 0x00AA00AA00AA00AA);
      exchange(14, 0x0000CCCC0000CCCC);
      exchange(28, 0x00000000F0F0F0F0);
    }
    return set;
  }
};

/// The same position with the colours exchanged and the board turned over.
inline chess::Board with_colors_exchanged(const chess::Board& board) {
  constexpr Symmetry flip{.flips_ranks = true};
  return {{flip.squares(board.sides[1]), flip.squares(board.sides[0])},
          flip.squares(board.pawns),
          flip.squares(board.knights),
          flip.squares(board.diagonal),
          flip.squares(board.straight),
          flip.squares(board.kings),
          opponent(board.turn),
          static_cast<std::uint8_t>(board.castling >> 2 | (board.castling & 3) << 2),
          static_cast<std::uint8_t>(board.en_passant == 0 ? 0 : flip.square(board.en_passant))};
}

}  // namespace mansuba::endgame
