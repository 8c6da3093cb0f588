#pragma once

#include "base/meter.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Solves a puzzle of one mover on a fixed board. Throws `OutOfBudget`, with `result` holding what
/// was proved.
void search_fixed_board(const Puzzle& puzzle, const Options& options, Meter& meter, Result& result);

}  // namespace mansuba::tour
