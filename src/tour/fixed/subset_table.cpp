#include "tour/fixed/subset_table.hpp"

#include <algorithm>
#include <array>

namespace mansuba::tour {

SubsetTable::SubsetTable(const Graph& graph, const Distances& distances, Targets targets,
                         Meter& meter)
    : distances_(distances), targets_(targets), memory_(meter, bytes(graph, distances, targets)) {
  for (const Node stop : distances.stops()) {
    if ((graph.done_at[stop] & targets) == 0) continue;
    stops_.push_back(stop);
    done_at_.push_back(compress(graph.done_at[stop], targets));
  }
  // Rows are worked on in whole groups, which the compiler turns into vector instructions.
  using Group = std::array<std::int16_t, 8>;
  const std::size_t count = stops_.size();
  const std::size_t groups = (count + 7) / 8;
  std::vector<Group> apart(count * groups);  // [to][from]
  for (std::size_t to = 0; to < count; ++to) {
    for (std::size_t from = 0; from < count; ++from)
      apart[to * groups + from / 8][from % 8] = distances.to_stop(stops_[to])[stops_[from]];
  }
  const Targets all = low_bits(std::popcount(targets));
  moves_.reserve((all + 1) * count);
  for (const Node stop : stops_) moves_.push_back(distances.to_end()[stop]);
  std::vector<std::pair<const Group*, std::int16_t>> choices(count + 1);
  for (Targets subset = 1; subset <= all; ++subset) {
    std::size_t useful = 0;
    for (std::size_t to = 0; to < count; ++to) {
      const Targets rest = subset & ~done_at_[to];
      choices[useful] = {&apart[to * groups], moves_[(rest == subset ? 0 : rest) * count + to]};
      useful += rest == subset ? 0 : 1;
    }
    for (std::size_t group = 0; group < groups; ++group) {
      Group best;
      best.fill(Distances::far);
      for (const auto& [from_stops, onwards] : std::span(choices).first(useful)) {
        for (std::size_t i = 0; i < 8; ++i)
          best[i] = std::min(best[i], static_cast<std::int16_t>(from_stops[group][i] + onwards));
      }
      moves_.insert(moves_.end(), best.begin(),
                    best.begin() + std::min<std::size_t>(8, count - 8 * group));
    }
    meter.tick(groups);
  }
}

std::size_t SubsetTable::bytes(const Graph& graph, const Distances& distances, Targets targets) {
  const auto matters = [&](Node stop) { return (graph.done_at[stop] & targets) != 0; };
  const std::size_t stops =
      std::count_if(distances.stops().begin(), distances.stops().end(), matters);
  return (stops * sizeof(std::int16_t)) << std::popcount(targets);
}

bool SubsetTable::allows(Node node, Targets left, int moves) {
  const Targets subset = compress(left, targets_);
  if (subset == 0) return distances_.to_end()[node] <= moves;
  for (std::size_t to = 0; to < stops_.size(); ++to) {
    const Targets rest = subset & ~done_at_[to];
    if (rest != subset &&
        distances_.between(node, stops_[to]) + moves_[rest * stops_.size() + to] <= moves)
      return true;
  }
  return false;
}

}  // namespace mansuba::tour
