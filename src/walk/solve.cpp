#include "walk/set_search.hpp"
#include "walk/tradeoffs.hpp"

namespace mansuba::walk {
namespace {

/// With this few kinds, flooding every set is quicker than finding the regions.
constexpr int most_kinds_to_enumerate = 6;

void find_best(const Grid& grid, const Rules& rules, const Tariff& tariff, TileSearch& search,
               Meter& meter, Result& result) {
  BestWalk best(search, tariff, result.walk);
  if (std::popcount(tariff.priced()) > most_kinds_to_enumerate) {
    if (!search.connects(tariff.free() | tariff.priced())) return;
    best.offer(tariff.priced());
    const auto shortage = run_within_budget([&] {
      search_sets(Regions(grid, tariff, rules.diagonal, meter), tariff, best, result.lower_bound,
                  meter);
    });
    if (!shortage) return;
    if (shortage != Shortage::memory) throw OutOfBudget{*shortage};
  }
  try_sets_in_order(search, tariff, best, result.lower_bound, meter);
}

}  // namespace

Result solve(const Grid& grid, const Rules& rules, const Options& options, const Budget& budget) {
  const Tariff tariff(grid, rules);
  Meter meter(budget);
  Result result;
  if (options.watch) meter.watch([&] { options.watch(result); });
  result.shortage = run_within_budget([&] {
    TileSearch search(grid, rules.diagonal, meter);
    find_best(grid, rules, tariff, search, meter, result);
    if (!result.walk) return;
    meter.report_lower_bound(result.lower_bound = result.walk->toll);
    if (options.tradeoffs) result.tradeoffs = find_tradeoffs(search, tariff, *result.walk);
  });
  result.status = status_of(result.shortage, result.walk.has_value());
  return result;
}

}  // namespace mansuba::walk
