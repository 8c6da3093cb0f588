#pragma once

#include "base/meter.hpp"
#include "endgame/table.hpp"

namespace mansuba::endgame {

/// Fills a new table with what each side gets by its captures and pawn moves alone, which lead to
/// other endings. Where a side has none, White's value is `never` and Black's is 0.
void evaluate_exits(Table& table, TableReader& others, Meter& meter);

}  // namespace mansuba::endgame
