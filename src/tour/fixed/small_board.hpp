#pragma once

#include <array>
#include <optional>
#include <span>

#include "chess/bitboard.hpp"
#include "mansuba/tour.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {

/// A fixed board of up to 8 x 8 as bitboards, which are ten times as quick to set up as a `Graph`.
/// A square's index is 8 * file + rank, the order that breaks ties.
struct SmallBoard {
  static constexpr int most_targets = 16;

  static int index_of(Square square) { return 8 * square.file + square.rank; }
  static Square square_at(int index) { return {index / 8, index % 8}; }

  int start = 0;
  bool slides = false;
  /// The squares that the mover can get to. The fields below hold no others.
  chess::Bitboard area = 0;
  chess::Bitboard ends = 0;
  std::array<chess::Bitboard, 64> moves{};
  /// The squares that do each target, fewest first. A target that every tour does is left out.
  std::array<chess::Bitboard, most_targets> stops{};
  int target_count = 0;
};

/// For a mover that goes over the `open` squares, stops on a square of each target, and finishes on
/// one of `ends`. There are up to `most_targets`. Nothing if there is no tour.
std::optional<SmallBoard> small_board_of(Role mover, int start, chess::Bitboard open,
                                         chess::Bitboard ends,
                                         std::span<const chess::Bitboard> targets);
/// Nothing for a puzzle that has no tour, is larger, or has an order or squares to avoid.
std::optional<SmallBoard> small_board_of(const Puzzle& puzzle, const FixedRules& rules);

}  // namespace mansuba::tour
