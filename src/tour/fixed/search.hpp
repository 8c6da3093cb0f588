#pragma once

#include "base/meter.hpp"
#include "tour/listing.hpp"

namespace mansuba::tour {

/// Solves a puzzle of one mover on a fixed board. Throws `OutOfBudget`, with `result` holding what
/// was proved.
void search_fixed_board(const Puzzle& puzzle, const Request& request, Meter& meter, Result& result);

}  // namespace mansuba::tour
