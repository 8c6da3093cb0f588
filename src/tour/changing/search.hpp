#pragma once

#include "base/meter.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Solves a puzzle of several movers on a changing board. Throws `OutOfBudget`, with `result`
/// holding what was found and proved.
void search_changing_board(const Puzzle& puzzle, const Options& options, Meter& meter,
                           Result& result);

}  // namespace mansuba::tour
