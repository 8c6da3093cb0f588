// Calls of the library itself, on positions from seeded random games.
#include <benchmark/benchmark.h>

#include "base/random.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"

namespace {

using namespace mansuba;

/// Positions from random games, of which every second one has a mate in one if `half_mates`.
std::vector<Position> game_positions(std::size_t count, bool half_mates) {
  const Position start = parse_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
  Random random(1);
  std::vector<Position> positions;
  while (positions.size() < count) {
    Position position = start;
    for (int ply = 0; ply < 100 && !position.legal_moves().empty(); ++ply) {
      const bool wanted = half_mates && positions.size() % 2 == 0
                              ? !mate::mating_moves(position).empty()
                              : random.percent(5);
      if (wanted && positions.size() < count) positions.push_back(position);
      position = position.after(random.pick(position.legal_moves()));
    }
  }
  return positions;
}

void mates_in_one(benchmark::State& state) {
  const std::vector<Position> positions = game_positions(20'000, state.range(0) != 0);
  while (state.KeepRunningBatch(static_cast<std::int64_t>(positions.size()))) {
    for (const Position& position : positions)
      benchmark::DoNotOptimize(mate::mating_moves(position));
  }
  state.SetItemsProcessed(state.iterations());
}

/// The node count is a signature: any change in the search changes it, and nothing else does.
void search_signature(benchmark::State& state) {
  const std::vector<Position> positions = game_positions(100, false);
  while (state.KeepRunning()) {
    std::uint64_t nodes = 0;
    for (const Position& position : positions) {
      for (const bool first : {false, true}) nodes += mate::solve(position, {4, first}).nodes;
    }
    state.counters["nodes"] = static_cast<double>(nodes);
  }
}

BENCHMARK(mates_in_one)->ArgName("half_mates")->Arg(0)->Arg(1)->MinTime(2);
BENCHMARK(search_signature)->Iterations(1);

}  // namespace
