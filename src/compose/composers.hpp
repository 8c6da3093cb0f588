#pragma once

#include "base/meter.hpp"
#include "base/random.hpp"
#include "compose/compose.hpp"
#include "mansuba/board.hpp"

namespace mansuba::compose {

using Composer = std::vector<Composition>(const Specification& specification, Random& random,
                                          Meter& meter);
Composer compose_mate, compose_helpmate, compose_tour;

/// The least spelling of the men and targets among all turns and mirrors of their board.
std::string pattern_of(const tour::Placement& placement, const std::vector<tour::Square>& targets);

}  // namespace mansuba::compose
