#include <set>

#include "naive/naive_routes.hpp"
#include "naive/random_routes.hpp"
#include "unit/support.hpp"
#include "walk/coverings.hpp"
#include "walk/set_search.hpp"
#include "walk/set_sieve.hpp"

namespace mansuba::test {
namespace {

constexpr std::string_view all_kinds = "ABCDEFGHIJLMNOPRSTUVWXYZ0123456789";

/// A square of the first so many kinds, to be crossed from corner to corner.
std::vector<std::string> random_rows(Random& random, int side, int kinds) {
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (std::string& row : rows)
    std::generate(row.begin(), row.end(), [&] { return all_kinds[random.below(kinds)]; });
  rows.front().front() = 'K';
  rows.back().back() = 'Q';
  return rows;
}

walk::Grid grid_of(const std::vector<std::string>& rows) {
  walk::Grid grid;
  for (const std::string& row : rows) grid.add_row(row);
  return grid;
}

walk::Rules random_tolls(Random& random, int highest) {
  walk::Rules rules{{}, std::nullopt};
  for (const char kind : all_kinds) rules.tolls[kind] = random.between(1, highest);
  return rules;
}

TEST(Walk, AgreesWithBreadthFirstSearchOnFewKinds) {
  for_seeds(1500,
            [](Random& random) { EXPECT_EQ(naive::fault_in_random_walk(random, 19, 4), ""); });
}

TEST(Walk, AgreesWithBreadthFirstSearchOnManyKinds) {
  for_seeds(300, [](Random& random) { EXPECT_EQ(naive::fault_in_random_walk(random, 8, 12), ""); });
}

TEST(Walk, HandlesAllKindsWithTollsOfAnySize) {
  const std::string_view kinds = all_kinds;
  Random random(2);
  walk::Rules rules{{}, std::nullopt};
  for (std::size_t i = 0; i < kinds.size(); ++i) rules.tolls[kinds[i]] = std::int64_t{1} << i;
  std::vector<std::string> rows = random_rows(random, 40, 34);
  const walk::Grid grid = grid_of(rows);
  // With tolls that double, the best set does without each kind that it can, dearest first.
  std::int64_t expected = 0;
  for (auto kind = kinds.rbegin(); kind != kinds.rend(); ++kind) {
    std::vector<std::string> walled = rows;
    for (std::string& row : walled) std::replace(row.begin(), row.end(), *kind, '#');
    const bool is_needed =
        naive::naive_walk(walled, std::vector<std::int64_t>(128), 1, false).path.empty();
    expected += is_needed ? rules.tolls[*kind] : 0;
    if (!is_needed) rows = walled;
  }
  EXPECT_EQ(walk::solve(grid, rules).walk->toll, expected);
  const walk::Result cramped = walk::solve(grid, rules, {}, {.memory_bytes = 10'000});
  EXPECT_EQ(cramped.shortage, Shortage::memory);
  EXPECT_LE(cramped.lower_bound, expected);
  EXPECT_GE(cramped.walk->toll, expected);
}

// These grids are large enough for several stages of the sieve, and for the solver to use it.
TEST(Walk, AgreesWithAFloodOfEverySetOnLargeGrids) {
  for_seeds(slow_runs(12), [](Random& random) {
    const walk::Grid grid = grid_of(random_rows(random, random.between(30, 60), 17));
    const walk::Rules rules = random_tolls(random, random.percent(50) ? 1 : 9);
    const Budget budget{.portable = random.percent(50)};
    Meter meter(budget);
    const walk::Tariff tariff(grid, rules);
    walk::TileSearch search(grid, false, meter);
    walk::Result flooded;
    walk::BestWalk best(search, tariff, flooded.walk);
    walk::try_sets_in_order(search, tariff, best, flooded.lower_bound, meter);
    const walk::Result result = walk::solve(grid, rules, {}, budget);
    EXPECT_EQ(result.walk->toll, flooded.walk->toll);
    EXPECT_EQ(result.walk->steps, flooded.walk->steps);
  });
}

TEST(Walk, IsTheSameWithBlocksAndWithNoSieveAtAll) {
  for_seeds(slow_runs(150), [](Random& random) {
    const walk::Grid grid =
        grid_of(random_rows(random, random.between(10, 40), random.between(8, 22)));
    walk::Rules rules = random_tolls(random, random.between(1, 2));
    for (auto& [kind, toll] : rules.tolls) toll += 20;
    const walk::Tariff tariff(grid, rules);
    const auto best_walk = [&](std::uint64_t nodes_before_sieve) {
      const Budget budget;
      Meter meter(budget);
      walk::TileSearch search(grid, false, meter);
      walk::Result result;
      walk::BestWalk best(search, tariff, result.walk);
      walk::search_sets(walk::Regions(grid, tariff, false, meter), tariff, best, result.lower_bound,
                        meter, nodes_before_sieve);
      EXPECT_LE(result.lower_bound, result.walk->toll);
      return std::pair(result.walk->toll, result.walk->steps);
    };
    EXPECT_EQ(best_walk(0), best_walk(~std::uint64_t{0}));
  });
}

TEST(Coverings, HoldEverySetInFewBlocks) {
  walk::Coverings coverings;
  for (int points = 2; points <= 13; ++points) {
    std::set<walk::Symbols> covered;
    for (int size = 1; size < points; ++size) {
      for (const walk::Symbols block : coverings.blocks(points, size)) {
        EXPECT_EQ(std::popcount(block), size + 1);
        EXPECT_LT(block, bit(points));
        for (const int point : Bits(block)) covered.insert(block ^ bit(point));
      }
    }
    EXPECT_EQ(covered.size(), bit(points) - 2);  // all but the empty and the full set
  }
  EXPECT_LT(coverings.blocks(14, 7).size(), 3432U / 4);
}

TEST(SetSieve, KeepsEverySetWithAWalkAndFewOthers) {
  for_seeds(slow_runs(12), [](Random& random) {
    const walk::Grid grid = grid_of(random_rows(random, random.between(5, 70), 20));
    const Budget budget{.portable = random.percent(50)};
    Meter meter(budget);
    const walk::Tariff tariff(grid, random_tolls(random, 1));
    const bool diagonal = random.percent(30);
    walk::TileSearch search(grid, diagonal, meter);
    std::set<walk::Symbols> kept;
    walk::SetSieve sieve(
        walk::Regions(grid, tariff, diagonal, meter), tariff.free(),
        [&kept](walk::Symbols kinds) { kept.insert(kinds); }, meter);
    std::set<walk::Symbols> sets;
    while (sets.size() < 1000)
      sets.insert((random.next() | (random.next() & random.next())) & tariff.priced());
    for (const walk::Symbols kinds : sets) sieve.add(kinds);
    sieve.flush();
    int kept_in_vain = 0;
    for (const walk::Symbols kinds : sets) {
      const bool has_walk = search.connects(kinds | tariff.free());
      EXPECT_TRUE(kept.contains(kinds) || !has_walk);
      kept_in_vain += kept.contains(kinds) && !has_walk ? 1 : 0;
    }
    EXPECT_LT(kept_in_vain, 200);
  });
}

TEST(Walk, TheSearchThatTakesOverNeverLowersAProvedBound) {
  Random random(3);
  const walk::Grid grid = grid_of(random_rows(random, 60, 30));
  const Budget budget;
  Meter meter(budget);
  const walk::Tariff tariff(grid, random_tolls(random, 1));
  walk::TileSearch search(grid, false, meter);
  walk::Result result{.lower_bound = 9};
  walk::BestWalk best(search, tariff, result.walk);
  meter.allow_nodes(1000);
  EXPECT_TRUE(run_within_budget(
      [&] { walk::try_sets_in_order(search, tariff, best, result.lower_bound, meter); }));
  EXPECT_EQ(result.lower_bound, 9);
}

}  // namespace
}  // namespace mansuba::test
