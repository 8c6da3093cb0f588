#pragma once

#include <functional>

#include "mansuba/walk.hpp"

namespace mansuba::walk {

/// Sees the best walk so far, whenever the budget is told of progress.
using Watch = std::function<void(const Result&)>;

/// As the public `solve`. `watch` may be empty.
Result solve_watched(const Grid& grid, const Rules& rules, const Options& options,
                     const Budget& budget, const Watch& watch);

}  // namespace mansuba::walk
