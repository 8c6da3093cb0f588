#include "tour/fixed/cover_bound.hpp"

#include <algorithm>

namespace mansuba::tour {

CoverBound::CoverBound(const Graph& graph, const Distances& distances, Meter& meter)
    : meter_(meter), known_(meter) {
  for (const Node stop : distances.stops()) {
    const Targets done = done_at_.emplace_back(graph.done_at[stop]);
    for (const int target : Bits(done)) {
      done_with_[target].push_back(done);
      partners_[target] |= done;
    }
  }
}

bool CoverBound::can_cover(Targets left, int stops) {
  if (std::popcount(left) <= stops) return true;
  if (lone_targets(left) > stops) return false;
  meter_.tick(4);
  const MoveRange* found = known_.find({left});
  MoveRange range = found != nullptr ? *found : MoveRange{};
  if (const auto answer = range.suffice(stops)) return *answer;
  const bool works = fractions_fit(left, stops) && some_stop_helps(left, stops);
  range.learn(stops, works);
  known_.remember({left}, range);
  return works;
}

/// Counts targets of which no two share a stop. Each needs one of its own.
int CoverBound::lone_targets(Targets left) const {
  int count = 0;
  for (; left != 0; ++count) left &= (left - 1) & ~partners_[lowest_bit(left)];
  return count;
}

/// Charges each target 1/g of a stop, where g is the most targets that any of its stops does at
/// once. Sound because the targets that one stop does are then charged at most 1 together.
bool CoverBound::fractions_fit(Targets left, int stops) const {
  constexpr int whole_stop = 840;  // divisible by 1 to 8
  std::array<Targets, max_targets + 1> by_gain{};
  int most = 0;
  for (const Targets done : done_at_) {
    const int gain = std::popcount(done & left);
    by_gain[gain] |= done;
    most = std::max(most, gain);
  }
  int charge = 0;
  for (int gain = most; gain > 0; --gain) {
    charge += std::popcount(by_gain[gain] & left) * (whole_stop / gain);
    left &= ~by_gain[gain];
  }
  return charge <= stops * whole_stop;
}

/// Some stop must do the first target. One that does only a part of what another does need not be
/// tried, as the other can take its place in any cover.
bool CoverBound::some_stop_helps(Targets left, int stops) {
  const std::vector<Targets>& choices = done_with_[lowest_bit(left)];
  return std::any_of(choices.begin(), choices.end(), [&](Targets done) {
    const auto does_more = [&](Targets other) {
      return (left & done & ~other) == 0 && (left & other & ~done) != 0;
    };
    return std::none_of(choices.begin(), choices.end(), does_more) &&
           can_cover(left & ~done, stops - 1);
  });
}

}  // namespace mansuba::tour
