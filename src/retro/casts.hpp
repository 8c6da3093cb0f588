#pragma once

#include <algorithm>
#include <functional>

#include "retro/fate.hpp"

namespace mansuba::retro {

/// One side's share of a strategy, without the captures: which man is which in the diagram, who
/// castles, and which pawn promotes where and to what.
using Cast = std::array<Fate, men_of_a_side>;

/// The open strategy of one side's cast and the other's.
inline Strategy strategy_of(int side, const Cast& own, const Cast& other) {
  Strategy strategy;
  std::copy(own.begin(), own.end(), &strategy.fates[men_of_a_side * side]);
  std::copy(other.begin(), other.end(), &strategy.fates[men_of_a_side * (1 - side)]);
  return strategy;
}

/// Calls `visit` with every cast of `color` that fits in so many moves, and whose pawns need no
/// more captures than the other side has lost men. `tick` is called for each step of the work.
void for_each_cast(const Board& diagram, Color color, int moves, Terrain& terrain,
                   const std::function<void()>& tick,
                   const std::function<void(const Cast&)>& visit);

}  // namespace mansuba::retro
