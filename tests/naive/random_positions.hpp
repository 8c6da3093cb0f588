#pragma once

#include "base/random.hpp"
#include "mansuba/position.hpp"

namespace naive {

/// A position of up to `most_men` that often has castling, en passant, promotions or a king short
/// of moves, for either colour.
mansuba::Position random_position(mansuba::Random& random, int most_men);

/// Positions from random games, of which every second one has a mate in one if `half_mates`.
std::vector<mansuba::Position> game_positions(std::size_t count, bool half_mates);

}  // namespace naive
