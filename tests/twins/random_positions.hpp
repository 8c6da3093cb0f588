#pragma once

#include "base/random.hpp"
#include "mansuba/position.hpp"

namespace twins {

/// A position of up to `most_men` that often has castling, en passant, promotions or a king short
/// of moves, for either colour.
mansuba::Position random_position(mansuba::Random& random, int most_men);

}  // namespace twins
