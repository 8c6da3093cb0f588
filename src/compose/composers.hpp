#pragma once

#include "base/meter.hpp"
#include "base/random.hpp"
#include "board/placement.hpp"
#include "compose/compose.hpp"

namespace mansuba::compose {

using Composer = std::vector<Composition>(const Wish& wish, Random& random, Meter& meter);
Composer compose_mate, compose_helpmate, compose_tour;

/// The least spelling of the men and targets among all turns and mirrors of their board.
std::string pattern_of(const board::Placement& placement,
                       const std::vector<board::Square>& targets);

}  // namespace mansuba::compose
