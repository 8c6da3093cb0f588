#pragma once

#include <memory>

#include "tour/fixed/bound.hpp"
#include "tour/fixed/distances.hpp"

namespace mansuba::tour {

/// The cheapest exact `Bound` for an unordered tour that is known to take at most `longest` moves.
/// A count asks far more questions than one route does, and so is worth a larger table.
std::unique_ptr<Bound> make_oracle(const Graph& graph, const Distances& distances, int target_count,
                                   int longest, bool will_count, Meter& meter);

}  // namespace mansuba::tour
