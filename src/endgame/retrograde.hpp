#pragma once

#include "base/meter.hpp"
#include "endgame/table.hpp"

namespace mansuba::endgame {

/// Completes a table that holds the values of its exits, working back from the mates one move at a
/// time. Throws `OutOfBudget` and `std::bad_alloc`.
void solve_backwards(Table& table, MemoryPool& pool, Meter& meter);

}  // namespace mansuba::endgame
