#include "tour/fixed/stop_search.hpp"

#include <algorithm>
#include <tuple>

namespace mansuba::tour {

bool StopSearch::allows(Node node, Targets left, int moves) {
  if (left == 0) return distances_.to_end()[node] <= moves;
  meter_.tick(2);
  // The first bound is the cheapest, and saves looking in the table.
  if (!bounds_.front()->allows(node, left, moves)) return false;
  const MoveRange* found = known_.find({left, node});
  MoveRange range = found != nullptr ? *found : MoveRange{};
  if (const auto answer = range.suffice(moves)) return *answer;
  const auto agrees = [&](const auto& bound) { return bound->allows(node, left, moves); };
  const bool works =
      std::all_of(bounds_.begin() + 1, bounds_.end(), agrees) && some_stop_works(node, left, moves);
  range.learn(moves, works);
  known_.remember({left, node}, range);
  return works;
}

bool StopSearch::some_stop_works(Node node, Targets left, int moves) {
  std::vector<std::tuple<int, int, Node>> choices;  // nearest first, then the one that does most
  choices.reserve(distances_.stops().size());
  for (const Node stop : distances_.stops()) {
    const int distance = distances_.between(node, stop);
    const int gain = std::popcount(graph_.done_at[stop] & left);
    if (gain > 0 && distance <= moves) choices.emplace_back(distance, -gain, stop);
  }
  std::sort(choices.begin(), choices.end());
  meter_.tick(choices.size());
  for (const auto& [distance, minus_gain, stop] : choices) {
    // A stop that can be reached as fast by way of another useful one is covered by trying that
    // one.
    bool is_on_the_way = false;
    for (auto nearer = choices.begin(); !is_on_the_way && std::get<0>(*nearer) < distance;
         ++nearer) {
      is_on_the_way =
          std::get<0>(*nearer) + distances_.between(std::get<2>(*nearer), stop) == distance;
    }
    if (!is_on_the_way && allows(stop, left & ~graph_.done_at[stop], moves - distance)) return true;
  }
  return false;
}

}  // namespace mansuba::tour
