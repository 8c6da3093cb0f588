#pragma once

#include "base/meter.hpp"
#include "tour/fixed/small_board.hpp"

namespace mansuba::tour {

/// The first shortest route, where some microseconds are enough to find it. Nothing where they are
/// not, and the general search must take over.
std::optional<Route> search_small_board(const SmallBoard& board, Meter& meter);

}  // namespace mansuba::tour
