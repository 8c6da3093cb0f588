#pragma once

#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// A good route that does `left` in any order, with no proof that it is the shortest.
Route quick_route(const Graph& graph, const Distances& distances, Targets left, Meter& meter);

}  // namespace mansuba::tour
