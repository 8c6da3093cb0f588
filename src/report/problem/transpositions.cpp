#include "report/problem/transpositions.hpp"

#include <algorithm>

namespace mansuba::report {

Transpositions::Transpositions(const problem::Solution& solution) : solution_(solution) {
  constexpr std::size_t most_moves = 200'000;
  // In direct, self and reflex play a node comes after all that it leads to.
  std::vector<std::size_t> sizes;
  for (const problem::Node& node : solution.graph) {
    const auto size_of = [&sizes](problem::NodeId id) { return id < sizes.size() ? sizes[id] : 0; };
    std::size_t size = size_of(node.threats);
    for (const problem::Step& step : node.steps) size += 1 + size_of(step.next);
    if (size > most_moves) {
      is_written_.resize(solution.graph.size());
      return;
    }
    sizes.push_back(size);
  }
}

bool Transpositions::refers_back(problem::NodeId id) {
  if (!are_used() || !problem::is_node(id) || solution_.graph[id].plies <= 2) return false;
  const bool was_written = is_written_[id];
  is_written_[id] = true;
  return was_written;
}

}  // namespace mansuba::report
