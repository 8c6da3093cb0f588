#pragma once

#include <optional>
#include <string>

#include "retro/terrain.hpp"

namespace mansuba::retro {

/// Why a position cannot arise in a game, as a clause that a composer can check.
using Objection = std::optional<std::string>;

/// What one side's men show of its past. The numbers are lower bounds.
struct Census {
  int promotions = 0;
  /// Of those, to bishops on light squares and on dark ones.
  std::array<int, 2> bishop_promotions{};
  int pawn_captures = 0;
  /// The men that it started with and has lost, other than pawns, and those of them who never stood
  /// where a pawn could take them.
  int lost_officers = 0;
  int lost_out_of_reach = 0;
};

/// The fewest captures that bring the side's pawns from different files, or `impossible`.
int fewest_pawn_captures(const Board& board, Color color);

/// Counts both sides' men, and holds the counts against each other.
Objection take_census(const Board& board, const Terrain& terrain, std::array<Census, 2>& sides);

}  // namespace mansuba::retro
