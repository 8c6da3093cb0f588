#include "tour/fixed/distances.hpp"

#include <algorithm>

namespace mansuba::tour {
namespace {

bool can_be_entered(const Graph& graph, Node node) {
  if (node != graph.start || graph.moves[node].empty()) return node != graph.start;
  const auto back = graph.moves[graph.moves[node].front()];
  return std::binary_search(back.begin(), back.end(), node);
}

/// Every move can be reversed, so the distance to a square is the distance from it. The exception
/// is a start that Black attacks, which can be left but not returned to.
Distances::Row distances_to(const Graph& graph, std::vector<Node> queue, Meter& meter) {
  Distances::Row row(graph.size(), Distances::far);
  for (const Node node : queue) row[node] = 0;
  std::erase_if(queue, [&graph](Node node) { return !can_be_entered(graph, node); });
  for (std::size_t head = 0; head < queue.size() && queue.size() < row.size(); ++head) {
    for (const Node next : graph.moves[queue[head]]) {
      if (row[next] != Distances::far) continue;
      row[next] = static_cast<std::int16_t>(row[queue[head]] + 1);
      queue.push_back(next);
    }
  }
  for (const Node first : graph.moves[graph.start]) {
    row[graph.start] = static_cast<std::int16_t>(std::min<int>(row[graph.start], row[first] + 1));
  }
  meter.tick(queue.size());
  return row;
}

}  // namespace

Distances::Distances(const Graph& graph, Meter& meter) : memory_(meter), to_stop_(graph.size()) {
  std::vector<Node> ends;
  for (int index = 0; index < graph.size(); ++index) {
    const auto node = static_cast<Node>(index);
    if (graph.may_end[node] != 0) ends.push_back(node);
    if (graph.done_at[node] == 0 || !can_be_entered(graph, node)) continue;
    memory_.grow(graph.size() * sizeof(Row::value_type));
    stops_.push_back(node);
    to_stop_[node] = distances_to(graph, {node}, meter);
  }
  to_end_ = distances_to(graph, ends, meter);
}

}  // namespace mansuba::tour
