// Calls of the library itself, on positions from seeded random games.
#include <benchmark/benchmark.h>

#include "mansuba/mate.hpp"
#include "naive/random_positions.hpp"

namespace {

using namespace mansuba;

void mates_in_one(benchmark::State& state) {
  const std::vector<Position> positions = naive::game_positions(20'000, state.range(0) != 0);
  while (state.KeepRunningBatch(static_cast<std::int64_t>(positions.size()))) {
    for (const Position& position : positions)
      benchmark::DoNotOptimize(mate::mating_moves(position));
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(mates_in_one)->ArgName("half_mates")->Arg(0)->Arg(1)->MinTime(2);

}  // namespace
