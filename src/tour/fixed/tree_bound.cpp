#include "tour/fixed/tree_bound.hpp"

#include <algorithm>

namespace mansuba::tour {

TreeBound::TreeBound(const Graph& graph, const Distances& distances, int target_count, Meter& meter)
    : meter_(meter),
      memory_(meter, (graph.size() + target_count) * sizeof(PerTarget)),
      target_count_(target_count) {
  to_end_.fill(scale * Distances::far);
  from_node_.assign(graph.size(), to_end_);
  apart_.assign(target_count, to_end_);
  for (const Node stop : distances.stops()) {
    for (const int target : Bits(graph.done_at[stop])) {
      to_end_[target] = std::min(to_end_[target], scale * distances.to_end()[stop]);
      for (int node = 0; node < graph.size(); ++node) {
        from_node_[node][target] =
            std::min(from_node_[node][target], scale * distances.between(node, stop));
      }
    }
  }
  for (const Node stop : distances.stops()) {
    for (const int from : Bits(graph.done_at[stop])) {
      for (int to = 0; to < target_count; ++to)
        apart_[from][to] = std::min(apart_[from][to], from_node_[stop][to]);
    }
  }
}

std::int64_t TreeBound::evaluate(Node node, Targets left, PerTarget& excess) const {
  struct Outsider {
    int target;
    int nearest;
    std::int64_t cost;
  };
  std::array<Outsider, max_targets> outsiders;
  std::size_t count = 0;
  std::int64_t total = 0;
  for (const int target : Bits(left)) {
    outsiders[count++] = {target, 0, std::int64_t{1} << 60};
    excess[target] = -2;
    total -= 2 * penalties_[target];
  }
  for (const PerTarget* edges : {&from_node_[node], &to_end_}) {
    const auto cost = [&](int target) { return (*edges)[target] + penalties_[target]; };
    int cheapest = lowest_bit(left);
    for (const int target : Bits(left))
      cheapest = cost(target) < cost(cheapest) ? target : cheapest;
    total += cost(cheapest);
    ++excess[cheapest];
  }
  // Prim's algorithm.
  for (int added = outsiders[--count].target; count > 0;) {
    std::size_t best = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Outsider& outsider = outsiders[i];
      const std::int64_t cost =
          apart_[added][outsider.target] + penalties_[added] + penalties_[outsider.target];
      if (cost < outsider.cost) outsider = {outsider.target, added, cost};
      best = outsider.cost < outsiders[best].cost ? i : best;
    }
    added = outsiders[best].target;
    total += outsiders[best].cost;
    ++excess[added];
    ++excess[outsiders[best].nearest];
    outsiders[best] = outsiders[--count];
  }
  return total;
}

bool TreeBound::allows(Node node, Targets left, int moves) {
  const int count = std::popcount(left);
  if (count == 0) return true;
  // The penalties carry over from call to call. A cut near the root saves most, so it gets most
  // rounds.
  const int rounds = count == target_count_ ? 300 : count;
  PerTarget excess{};
  for (int round = 0; round < rounds; ++round) {
    meter_.tick(1 + count * count / 32);
    const std::int64_t bound = evaluate(node, left, excess);
    if (bound > scale * moves) return false;
    std::int64_t norm = 0;
    for (const int target : Bits(left)) norm += excess[target] * excess[target];
    if (norm == 0) return true;
    const std::int64_t aim = std::min(scale * moves + scale / 2 - bound, 8 * scale);
    const std::int64_t step = 1 + aim * (2 * rounds - round) / (2 * rounds) / norm;
    for (const int target : Bits(left)) penalties_[target] += step * excess[target];
  }
  return true;
}

}  // namespace mansuba::tour
