#pragma once

#include <functional>

#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Takes each listed route in turn, and returns the bytes that it keeps for it. Both those and its
/// time count against the budget.
using KeepRoute = std::function<std::size_t(const Route&)>;

/// Sees the best route so far, whenever the budget is told of progress.
using Watch = std::function<void(const Result&)>;

/// What a search is asked for, and where its routes go.
struct Request {
  Options options{};
  KeepRoute keep{};
  Watch watch{};
};

/// As the public `solve`, but the routes go to `request.keep` and not into the result.
Result solve_and_list(const Puzzle& puzzle, const Request& request, const Budget& budget);

}  // namespace mansuba::tour
