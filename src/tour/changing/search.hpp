#pragma once

#include "base/meter.hpp"
#include "tour/listing.hpp"

namespace mansuba::tour {

/// Solves a puzzle of several movers on a changing board. Throws `OutOfBudget`, with `result`
/// holding what was found and proved.
void search_changing_board(const Puzzle& puzzle, const Request& request, Meter& meter,
                           Result& result);

}  // namespace mansuba::tour
