#pragma once

#include "walk/best_walk.hpp"
#include "walk/regions.hpp"

/// Two ways to offer `best` every cheapest set of kinds that joins a start to a goal. Both raise
/// `lower_bound` as they go.
namespace mansuba::walk {

/// Floods the grid with each set in order of toll. For few kinds, or too little memory for regions.
void try_sets_in_order(TileSearch& search, const Tariff& tariff, BestWalk& best,
                       std::int64_t& lower_bound, Meter& meter);

/// Branch and bound on which kind to pay for next. A search that lasts hands its small branches to
/// a `SetSieve`, which takes about `nodes_before_sieve` to set up.
void search_sets(const Regions& regions, const Tariff& tariff, BestWalk& best,
                 std::int64_t& lower_bound, Meter& meter,
                 std::uint64_t nodes_before_sieve = 100'000);

}  // namespace mansuba::walk
