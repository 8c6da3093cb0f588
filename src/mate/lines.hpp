#pragma once

#include <vector>

#include "mate/strategy.hpp"

namespace mansuba::mate {

/// With the defender to move, and mated within `moves`: the play up to the mate, with the defences
/// that last longest.
std::vector<Move> main_line(const chess::Board& board, int moves, Strategy& strategy);

}  // namespace mansuba::mate
