#pragma once

#include "base/meter.hpp"
#include "tour/changing/game.hpp"
#include "tour/listing.hpp"

namespace mansuba::tour {

/// Solves a puzzle in which one man, who is no pawn, takes much prey unhindered by any rule.
/// Returns false, having done nothing, for any other puzzle, and for one without a solution.
bool search_lone_mover(const Puzzle& puzzle, const Game& game, const Request& request, Meter& meter,
                       Result& result);

}  // namespace mansuba::tour
