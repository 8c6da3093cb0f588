#pragma once

#include <vector>

#include "mansuba/position.hpp"

namespace mansuba::mate {

/// Every move that mates at once, sorted as UCI strings. Constant time; safe on any thread.
std::vector<Move> mating_moves(const Position& position);

}  // namespace mansuba::mate
