#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "chess/cpu.hpp"
#include "help/finale.hpp"

namespace mansuba::help {

/// How soon a man can meet a fate, if nothing is in its way and nothing is ever check. A real game
/// only takes moves away, so no man is quicker. Castling counts as a move of the king, and the rook
/// gets its step for nothing.
class Travel {
 public:
  static constexpr int never = 255;
  /// No route is longer: a pawn promotes in five moves, and a knight crosses the board in six.
  static constexpr int farthest = 11;
  using Arrivals = std::array<std::uint8_t, spot_count>;
  using Needs = std::array<std::uint8_t, fate::count>;

  explicit Travel(const Cast& cast) : cast_(cast) {}

  /// By fate, the moves that a man on `from` still has to make.
  const Needs& needs(Side side, Spot from) {
    std::unique_ptr<Needs>& row = needs_[side][from];
    if (!row) [[unlikely]] {
      row = find_needs(side, from);
    }
    return *row;
  }

  /// The squares that a piece reaches from `spot` in so many moves, or gets there from, without
  /// castling. Not for a pawn.
  chess::Bitboard within(Spot spot, int moves) {
    if (within_[spot][0] == 0) [[unlikely]] {
      find_within(spot);
    }
    return within_[spot][std::min(moves, 7)];
  }

  /// The moves to each spot, for a pawn with at most `captures`, each of which changes its file.
  [[nodiscard]] Arrivals arrivals(Side side, Spot from, int captures) const;
  /// The most captures that the side's pawns can make.
  [[nodiscard]] int most_captures(Side side) const;

  /// Whether the side can still take each man that awaits a captor. Sound because one of its men
  /// has to go to that square, and from there to its own fate.
  bool has_captors(const Finale& finale, Men victims, Side side, const Spots& spots, int slack);

 private:
  using Reached = std::array<chess::Bitboard, 7>;

  [[nodiscard]] Reached after_one_move(Side side, const Reached& from,
                                       chess::Bitboard pawn_files) const;
  [[nodiscard]] std::unique_ptr<Needs> find_needs(Side side, Spot from) const;
  [[nodiscard]] int castling_step(Side side, Spot from) const;
  void find_within(Spot spot);
  int moves_free_to_take(const Finale& finale, chess::Bitboard squares, Side side,
                         const Spots& spots, int slack);
  bool can_take(Side side, Spot from, int square, Fate fate, int slack);

  const Cast& cast_;
  std::array<std::array<std::unique_ptr<Needs>, spot_count>, 2> needs_;
  std::array<std::array<chess::Bitboard, 8>, spot_count> within_{};
};

/// What a man attacks from `square`, with sliders stopped by `occupied`.
inline chess::Bitboard attacks_of(Role role, Color color, int square, chess::Bitboard occupied) {
  using namespace chess;
  switch (role) {
    case Role::pawn: return pawn_attacks(color, square);
    case Role::knight: return knight_attacks(square);
    case Role::bishop: return Portable::bishop_attacks(square, occupied);
    case Role::rook: return Portable::rook_attacks(square, occupied);
    case Role::queen:
      return Portable::bishop_attacks(square, occupied) | Portable::rook_attacks(square, occupied);
    case Role::king: return king_attacks(square);
    case Role::none: break;
  }
  return 0;
}

/// The roles that a man may have later, as a set of their numbers.
constexpr std::uint64_t later_roles(Role role) {
  return role == Role::pawn ? 0b111110 : bit(slot(role));
}

}  // namespace mansuba::help
