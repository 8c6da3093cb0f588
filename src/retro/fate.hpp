#pragma once

#include "retro/terrain.hpp"

namespace mansuba::retro {

/// All that one man does in a game, but for the moves in between.
struct Fate {
  static constexpr std::uint8_t nowhere = 64;

  /// Where he stands in the diagram, or is taken. `nowhere` until that is chosen.
  std::uint8_t end = nowhere;
  bool is_taken = false;
  bool is_taken_en_passant = false;
  /// For a king or rook: an index into `chess::castlings`, or -1.
  std::int8_t castling = -1;
  Role promotion = Role::none;
  std::uint8_t promotion_square = 0;
  /// His captures, and how many of them he makes as a pawn.
  std::uint8_t captures = 0;
  std::uint8_t pawn_captures = 0;
  /// In their order.
  std::array<std::uint8_t, men_of_a_side - 1> victims{};

  void add_victim(Man victim, int place, bool as_pawn);
  void remove_victim(int place, bool as_pawn);
};

/// The fates of all men. Every game follows exactly one strategy.
struct Strategy {
  std::array<Fate, all_men> fates{};

  /// Where the captor of `victim` comes to stand.
  [[nodiscard]] int capture_square(Man victim) const {
    const Fate& fate = fates[victim];
    return fate.end - (fate.is_taken_en_passant ? chess::pawn_step(color_of(victim)) : 0);
  }
  /// Whether it is still to be chosen where and by whom the missing men are taken.
  [[nodiscard]] bool is_open() const;
};

/// What a fate takes at least. Choosing the square where the man is taken never lowers either
/// number. Giving him a victim never lowers `moves`, and lowers `open_captures` by one at most.
struct Cost {
  int moves = 0;
  /// The captures that a pawn needs beyond those that have been chosen.
  int open_captures = 0;

  Cost& operator+=(Cost other) {
    moves += other.moves;
    open_captures += other.open_captures;
    return *this;
  }
  friend Cost operator+(Cost a, Cost b) { return a += b; }
  friend Cost operator-(Cost a, Cost b) { return a += {-b.moves, -b.open_captures}; }
};

/// Castling counts as the king's move.
Cost cost_of(const Strategy& strategy, Man man, Terrain& terrain);

}  // namespace mansuba::retro
