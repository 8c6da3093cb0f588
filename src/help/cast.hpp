#pragma once

#include <array>

#include "chess/board.hpp"
#include "mansuba/problem.hpp"
#include "search/shortcuts.hpp"

namespace mansuba::help {

/// A role on a square. With no role, the square on which the man was taken.
using Spot = std::uint16_t;
inline constexpr int spot_count = 7 * 64;

/// A role as an index.
constexpr int slot(Role role) { return static_cast<int>(role); }

constexpr Spot spot_of(Role role, int square) {
  return static_cast<Spot>(64 * slot(role) + square);
}
constexpr Role role_at(Spot spot) { return static_cast<Role>(spot / 64); }
constexpr int square_at(Spot spot) { return spot % 64; }

inline constexpr int most_men = 32;
/// A set of men, by their numbers in the `Cast`.
using Men = std::uint64_t;
using Spots = std::array<Spot, most_men>;

/// The side that gives the final mate or stalemate, and the side that suffers it. Each indexes an
/// array.
enum Side : std::uint8_t { mating, mated };
constexpr Side other(Side side) { return side == mating ? mated : mating; }

/// The men of a problem, each with a number that it keeps through the play.
struct Cast {
  /// The board has at most `most_men`.
  Cast(const chess::Board& board, const problem::Stipulation& play, search::Shortcuts rules);

  [[nodiscard]] Side side_of(int man) const { return has_bit(men[mating], man) ? mating : mated; }
  [[nodiscard]] int home_square(int man) const { return square_at(homes[man]); }
  [[nodiscard]] unsigned castling_of(Side side) const {
    return start.castling & (3U << (2 * chess::index_of(colors[side])));
  }
  /// Each side's moves in the last `plies`.
  [[nodiscard]] std::array<int, 2> moves_in(int plies) const {
    if (!stipulation.series) return {(plies + 1) / 2, plies / 2};
    if (stipulation.play == problem::Play::direct) return {plies, 0};
    return {1, plies - 1};
  }

  chess::Board start;
  problem::Stipulation stipulation;
  search::Shortcuts shortcuts;
  std::array<Color, 2> colors{};
  std::array<Men, 2> men{};
  std::array<int, 2> kings{};
  /// Where each man starts.
  Spots homes{};
  /// By square, who starts there.
  std::array<std::uint8_t, 64> owners{};
};

}  // namespace mansuba::help
