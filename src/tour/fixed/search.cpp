#include "tour/fixed/search.hpp"

#include <algorithm>
#include <memory>

#include "base/state_table.hpp"
#include "tour/fixed/reach.hpp"
#include "tour/fixed/sweep.hpp"

namespace mansuba::tour {
namespace {

struct State {
  Targets left = 0;
  Node node = 0;

  [[nodiscard]] std::uint64_t hash() const { return mix_bits(mix_bits(left) + node); }
  bool operator==(const State&) const = default;
};

class Deepening {
 public:
  Deepening(const Graph& graph, int target_count, Meter& meter)
      : graph_(graph), meter_(meter), failed_(meter) {
    constexpr int widest = 18;
    for (int first = 0; first == 0 || first < target_count; first += widest) {
      const Targets some = low_bits(std::min(target_count, widest))
                           << std::max(0, std::min(first, target_count - widest));
      bounds_.push_back(std::make_unique<Sweep>(graph, some, meter));
    }
  }

  bool find(State state, int moves, Route& backwards) {
    meter_.tick();
    for (const auto& bound : bounds_) {
      if (!bound->allows(state.node, state.left, moves)) return false;
    }
    if (moves == 0) return true;
    if (const int* failed = failed_.find(state); failed != nullptr && *failed >= moves)
      return false;
    for (const Node to : graph_.moves[state.node]) {
      if (!find({state.left & ~graph_.done_at[to], to}, moves - 1, backwards)) continue;
      backwards.push_back({graph_.squares[state.node], graph_.squares[to]});
      return true;
    }
    failed_.remember(state, moves);
    return false;
  }

 private:
  const Graph& graph_;
  Meter& meter_;
  std::vector<std::unique_ptr<Bound>> bounds_;
  StateTable<State, int> failed_;
};

}  // namespace

void search_fixed_board(const Puzzle& puzzle, Meter& meter, Result& result) {
  const Terrain terrain(puzzle);
  Reach reach = find_reach(puzzle, terrain);
  if (reach.places.empty()) {
    result.reason = std::move(reach.reason);
    result.unreachable = std::move(reach.unreachable);
    return;
  }
  Graph graph(puzzle, terrain, reach.places);
  const int target_count = drop_implied_targets(graph, low_bits(puzzle.targets.size()));
  Deepening search(graph, target_count, meter);
  Route route;
  while (!search.find({low_bits(target_count), graph.start}, result.lower_bound, route)) {
    meter.report_lower_bound(++result.lower_bound);
  }
  std::reverse(route.begin(), route.end());
  result.solution = std::move(route);
}

}  // namespace mansuba::tour
