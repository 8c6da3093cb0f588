#pragma once

#include <vector>

#include "mansuba/mate.hpp"
#include "mate/strategy.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// From `key`, which mates within `moves`, to the mate, with the defences that last longest.
std::vector<Move> main_line(const Position& position, Move key, int moves, Strategy& strategy);

/// Every defence to `key` and the answer to each. With a `threat_finder`, threats too. The tree
/// counts against `meter` from then on.
Tree solution_tree(const Position& position, Move key, int moves, Strategy& strategy,
                   search::Searcher* threat_finder, Meter& meter);

}  // namespace mansuba::mate
