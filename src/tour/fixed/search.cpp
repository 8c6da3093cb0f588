#include "tour/fixed/search.hpp"

#include "tour/fixed/oracle.hpp"
#include "tour/fixed/ordered_table.hpp"
#include "tour/fixed/quick_route.hpp"
#include "tour/fixed/reach.hpp"
#include "tour/fixed/small_search.hpp"
#include "tour/fixed/sweep.hpp"
#include "tour/shortest_routes.hpp"

namespace mansuba::tour {
namespace {

/// The steps that an exact oracle says are on a shortest route.
class FixedSpace {
 public:
  using State = tour::State;

  FixedSpace(const Graph& graph, int target_count, bool ordered, Bound& oracle)
      : graph_(graph), all_(low_bits(target_count)), ordered_(ordered), oracle_(oracle) {}

  [[nodiscard]] State start() const { return arrive(all_, graph_.start); }
  [[nodiscard]] bool is_goal(State state) const {
    return state.left == 0 && graph_.may_end[state.node] != 0;
  }
  bool can_finish(State state, int moves) { return oracle_.allows(state.node, state.left, moves); }

  template <class Visit>
  bool for_each_step(State state, int moves_left, Visit visit) {
    for (const Node to : graph_.moves[state.node]) {
      const State next = arrive(state.left, to);
      if (can_finish(next, moves_left - 1) &&
          visit(Move{graph_.squares[state.node], graph_.squares[to]}, next))
        return true;
    }
    return false;
  }

 private:
  [[nodiscard]] State arrive(Targets left, Node node) const {
    return {left_after(left, graph_.done_at[node], ordered_), node};
  }

  const Graph& graph_;
  Targets all_;
  bool ordered_;
  Bound& oracle_;
};

/// Boards of the contest's size are swept sooner than any other method can be set up.
bool is_small(const Graph& graph, int target_count, const Meter& meter) {
  return graph.size() <= 64 && target_count <= 14 && meter.spare_bytes() > std::size_t{16} << 20;
}

}  // namespace

void search_fixed_board(const Puzzle& puzzle, const Options& options, Meter& meter,
                        Result& result) {
  const FixedRules& rules = *rule_set(puzzle.rules).fixed;
  if (!options.count && options.list == 0) {
    if (const auto board = small_board_of(puzzle, rules))
      result.solution = search_small_board(*board, meter);
    if (result.solution) {
      result.lower_bound = static_cast<int>(result.solution->size());
      return;
    }
  }
  const Terrain terrain(puzzle, rules);
  Reach reach = find_reach(puzzle, terrain);
  if (reach.places.empty()) {
    result.reason = std::move(reach.reason);
    result.unreachable = std::move(reach.unreachable);
    return;
  }
  Graph graph(puzzle, terrain, reach.places);
  int target_count = static_cast<int>(puzzle.targets.size());
  if (!puzzle.ordered) target_count = drop_implied_targets(graph, low_bits(target_count));

  std::optional<Distances> distances;
  std::unique_ptr<Bound> oracle;
  if (puzzle.ordered) {
    oracle = std::make_unique<OrderedTable>(graph, distances.emplace(graph, meter), target_count);
  } else if (is_small(graph, target_count, meter)) {
    oracle = std::make_unique<Sweep>(graph, low_bits(target_count), meter);
  } else {
    result.solution =
        quick_route(graph, distances.emplace(graph, meter), low_bits(target_count), meter);
    oracle = make_oracle(graph, *distances, target_count, static_cast<int>(result.solution->size()),
                         options.count, meter);
  }
  FixedSpace space(graph, target_count, puzzle.ordered, *oracle);
  while (!space.can_finish(space.start(), result.lower_bound))
    meter.report_lower_bound(++result.lower_bound);
  ShortestRoutes(space, result.lower_bound, meter).answer(options, result);
}

}  // namespace mansuba::tour
