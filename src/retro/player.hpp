#pragma once

#include "retro/pair_table.hpp"
#include "retro/scorer.hpp"

namespace mansuba::retro {

/// Reports every game of so many plies along the routes of a strategy that is not open. It makes no
/// move that loses more than its side has to spare, or that leads to a pair which is not in
/// `pairs`, if those are given. What it proves stays true for other routes of the same strategy.
void play_games(const Routes& routes, const PairTable* pairs, int plies, const Setting& setting);

}  // namespace mansuba::retro
