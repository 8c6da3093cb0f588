#include "tour/fixed/graph.hpp"

#include <algorithm>
#include <array>

namespace mansuba::tour {
namespace {

constexpr int no_node = -1;

void add_lines(Graph& graph, const Terrain& terrain, const std::vector<int>& places,
               const std::vector<int>& node_at) {
  const auto is_stop = [&](int place) {
    return node_at[place] != no_node && terrain.may_stop(place);
  };
  const auto next_stop = [&](int place, int step) {
    for (place += step; !terrain.is_blocked(place); place += step) {
      if (is_stop(place)) return place;
    }
    return no_node;
  };
  for (const Terrain::Step& stride : terrain.steps()) {
    const int step = stride.offset;
    if (step < 0) continue;
    for (const int first : places) {
      if (!is_stop(first) || next_stop(first, -step) != no_node ||
          next_stop(first, step) == no_node)
        continue;
      for (int place = first; place != no_node; place = next_stop(place, step)) {
        graph.lines.add(graph.line_count, node_at[place]);
        graph.lines_through.add(node_at[place], graph.line_count);
      }
      ++graph.line_count;
    }
  }
}

std::size_t most_moves(const Puzzle& puzzle, const Terrain& terrain) {
  if (terrain.slides()) return 2 * (puzzle.files + puzzle.ranks);
  std::size_t most = 0;
  for (const Terrain::Step& step : terrain.steps())
    most += step.rides ? std::max(puzzle.files, puzzle.ranks) : 1;
  return most;
}

}  // namespace

Graph::Graph(const Puzzle& puzzle, const Terrain& terrain, const std::vector<int>& places)
    : squares(places.size()),
      done_at(places.size()),
      may_end(places.size()),
      moves(places.size(), most_moves(puzzle, terrain)),
      lines(terrain.slides() ? 2 * places.size() : 0, std::max(puzzle.files, puzzle.ranks)),
      lines_through(places.size(), 4) {
  std::vector<int> node_at(terrain.size(), no_node);
  for (int node = 0; node < size(); ++node) {
    const int place = places[node];
    node_at[place] = node;
    squares[node] = terrain.square_at(place);
    done_at[node] = terrain.done_at(place);
    may_end[node] = terrain.may_end(place) ? 1 : 0;
  }
  start = node_at[terrain.start()];
  // Tracing each move backwards from its destination fills the lists in rising order.
  for (int to = 0; to < size(); ++to) {
    if (!terrain.may_stop(places[to])) continue;
    terrain.for_each_reached(places[to], [&](int from) {
      if (node_at[from] != no_node) moves.add(node_at[from], to);
    });
  }
  if (terrain.slides()) add_lines(*this, terrain, places, node_at);
}

int drop_implied_targets(Graph& graph, Targets all) {
  std::array<Targets, max_targets> done_with{};  // whenever this target is done, so are these
  done_with.fill(all);
  Targets done_at_every_end = all;
  for (int node = 0; node < graph.size(); ++node) {
    for (const int target : Bits(graph.done_at[node])) done_with[target] &= graph.done_at[node];
    if (graph.may_end[node] != 0) done_at_every_end &= graph.done_at[node];
  }
  Targets kept = all & ~graph.done_at[graph.start] & ~done_at_every_end;
  // A target is dropped only for one that is still kept, so of two with the same stops one stays.
  for (const int target : Bits(kept)) {
    if (has_bit(kept, target)) kept &= ~done_with[target] | bit(target);
  }
  for (Targets& done : graph.done_at) done = compress(done, kept);
  return std::popcount(kept);
}

}  // namespace mansuba::tour
