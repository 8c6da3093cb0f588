#include "tour/fixed/quick_route.hpp"

#include <algorithm>
#include <utility>

namespace mansuba::tour {
namespace {

std::vector<Node> greedy_stops(const Graph& graph, const Distances& distances, Targets left) {
  std::vector<Node> stops;
  for (Node at = graph.start; left != 0; left &= ~graph.done_at[at]) {
    const auto moves_per_target = [&](Node stop) {
      const int gain = std::popcount(graph.done_at[stop] & left);
      return gain == 0 ? 1e9 : static_cast<double>(distances.between(at, stop)) / gain;
    };
    at = *std::min_element(distances.stops().begin(), distances.stops().end(), [&](Node a, Node b) {
      return moves_per_target(a) < moves_per_target(b);
    });
    stops.push_back(at);
  }
  return stops;
}

int length_of(const Graph& graph, const Distances& distances, const std::vector<Node>& stops) {
  int length = 0;
  Node at = graph.start;
  for (const Node stop : stops) length += distances.between(std::exchange(at, stop), stop);
  return length + distances.to_end()[at];
}

/// Reverses or rotates a stretch of the stops for as long as that shortens the route.
void improve(const Graph& graph, const Distances& distances, std::vector<Node>& stops,
             Meter& meter) {
  int best = length_of(graph, distances, stops);
  for (int before = best + 1; best < before;) {
    before = best;
    for (std::size_t first = 0; first < stops.size(); ++first) {
      for (std::size_t end = first + 2; end <= stops.size(); ++end) {
        for (const std::size_t middle : {first, first + 1, end - 1}) {
          std::vector<Node> changed = stops;
          if (middle == first) std::reverse(changed.begin() + first, changed.begin() + end);
          std::rotate(changed.begin() + first, changed.begin() + middle, changed.begin() + end);
          if (const int length = length_of(graph, distances, changed); length < best) {
            best = length;
            stops = std::move(changed);
          }
        }
      }
      meter.tick(stops.size());
    }
  }
}

}  // namespace

Route quick_route(const Graph& graph, const Distances& distances, Targets left, Meter& meter) {
  std::vector<Node> stops = greedy_stops(graph, distances, left);
  improve(graph, distances, stops, meter);
  Route route;
  Node at = graph.start;
  const auto follow = [&](const Distances::Row& row) {
    while (row[at] > 0 && (left != 0 || &row == &distances.to_end())) {
      const auto moves = graph.moves[at];
      const Node next =
          *std::find_if(moves.begin(), moves.end(), [&](Node node) { return row[node] < row[at]; });
      route.push_back({graph.squares[std::exchange(at, next)], graph.squares[next]});
      left &= ~graph.done_at[next];
    }
  };
  for (const Node stop : stops) follow(distances.to_stop(stop));
  follow(distances.to_end());
  return route;
}

}  // namespace mansuba::tour
