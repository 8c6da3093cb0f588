#include <algorithm>
#include <tuple>

#include "walk/tariff.hpp"
#include "walk/tile_search.hpp"

namespace mansuba::walk {
namespace {

auto rank_of(const Walk& walk) {
  return std::tuple<std::int64_t, std::size_t, int, int, const std::vector<std::uint8_t>&>(
      walk.toll, walk.steps.size(), walk.start.row, walk.start.column, walk.steps);
}

}  // namespace

Result solve(const Grid& grid, const Rules& rules, const Budget& budget) {
  const Tariff tariff(grid, rules);
  Meter meter(budget);
  Result result;
  result.shortage = run_within_budget([&] {
    TileSearch search(grid, rules.diagonal, meter);
    std::vector<std::pair<std::int64_t, Symbols>> sets;
    Symbols kinds = 0;
    do {
      meter.reserve(2 * sizeof(sets[0]));
      sets.emplace_back(tariff.total(kinds), kinds);
      kinds = (kinds - tariff.priced()) & tariff.priced();
    } while (kinds != 0);
    std::sort(sets.begin(), sets.end());
    for (const auto& [toll, set] : sets) {
      if (toll > (result.walk ? result.walk->toll : tariff.allowance())) break;
      result.lower_bound = toll;
      if (!search.connects(set | tariff.free())) continue;
      auto walk = search.shortest(set | tariff.free());
      walk->toll = toll;
      if (!result.walk || rank_of(*walk) < rank_of(*result.walk)) result.walk = std::move(walk);
    }
  });
  result.status = status_of(result.shortage, result.walk.has_value());
  return result;
}

}  // namespace mansuba::walk
