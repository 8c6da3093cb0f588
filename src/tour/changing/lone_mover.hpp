#pragma once

#include "base/meter.hpp"
#include "mansuba/tour.hpp"
#include "tour/changing/game.hpp"

namespace mansuba::tour {

/// Solves a puzzle in which one man, who is no pawn, takes much prey unhindered by any rule.
/// Returns false, having done nothing, for any other puzzle, and for one without a solution.
bool search_lone_mover(const Puzzle& puzzle, const Game& game, const Options& options, Meter& meter,
                       Result& result);

}  // namespace mansuba::tour
