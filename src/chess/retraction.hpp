#pragma once

#include "mansuba/position.hpp"

namespace mansuba::chess {

/// Whether Black has a legal move that leads to `position`, which has White to move and no pawns.
/// This rules out impossible checks; earlier history is not examined.
bool black_has_last_move(const Position& position);

}  // namespace mansuba::chess
