#include "problem/graph.hpp"

#include <algorithm>
#include <limits>

namespace mansuba::problem {

std::uint64_t LineCounts::from(NodeId id) {
  if (!is_node(id)) return id == no_play ? 0 : 1;
  if (counts_[id]) return *counts_[id];
  std::uint64_t total = 0;
  for (const Step& step : solution_.graph[id].steps)
    total += std::min(from(step.next), std::numeric_limits<std::uint64_t>::max() - total);
  return counts_[id].emplace(total);
}

void LineCounts::for_each_line(NodeId root,
                               const std::function<bool(const std::vector<Move>&)>& visit) {
  std::vector<Move> line;
  follow(root, line, visit);
}

bool LineCounts::follow(NodeId id, std::vector<Move>& line,
                        const std::function<bool(const std::vector<Move>&)>& visit) {
  if (id == goal_reached) return visit(line);
  for (const Step& step : steps_of(solution_, id)) {
    if (from(step.next) == 0) continue;
    line.push_back(step.move);
    if (!follow(step.next, line, visit)) return false;
    line.pop_back();
  }
  return true;
}

}  // namespace mansuba::problem
