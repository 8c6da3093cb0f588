#pragma once

#include <functional>

#include "base/meter.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Sees the best route so far, whenever the budget is told of progress.
using Watch = std::function<void(const Result&)>;

/// What a search is asked for, and where its routes go.
struct Request {
  Options options{};
  /// Takes each listed route in turn. It may end the search by throwing `OutOfBudget`.
  std::function<void(const Route&)> keep{};
  Watch watch{};
};

/// As the public `solve`, but the routes go to `request.keep` and not into the result.
Result solve_and_list(const Puzzle& puzzle, const Request& request, Meter& meter);

}  // namespace mansuba::tour
