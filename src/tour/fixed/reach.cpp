#include "tour/fixed/reach.hpp"

#include <algorithm>

#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

/// Places that the mover can go back and forth between.
struct Area {
  Targets targets = 0;
  bool has_end = false;
};

/// Gives `label` to the area around `seed`.
Area flood(const Terrain& terrain, int seed, int label, std::vector<int>& labels) {
  Area area;
  std::vector<int> waiting;
  waiting.reserve(labels.size());
  waiting.push_back(seed);
  labels[seed] = label;
  while (!waiting.empty()) {
    const int place = waiting.back();
    waiting.pop_back();
    area.targets |= terrain.done_at(place);
    area.has_end |= terrain.may_end(place);
    for (const auto [step, rides] : terrain.steps()) {
      // The nearest stop in each direction is enough: it leads on to the further ones.
      int next = place + step;
      while (rides && !terrain.is_blocked(next) && !terrain.may_stop(next)) next += step;
      if (!terrain.may_stop(next) || labels[next] != 0) continue;
      labels[next] = label;
      waiting.push_back(next);
    }
  }
  return area;
}

void explain(const Puzzle& puzzle, const Terrain& terrain, const Area& anywhere, Reach& reach) {
  for (const int target : Bits(low_bits(puzzle.targets.size()) & ~anywhere.targets)) {
    reach.unreachable.push_back(puzzle.targets[target]);
  }
  if (!anywhere.has_end)
    reach.unreachable.push_back(puzzle.end.value_or(puzzle.end_beside.value_or(Square{})));
  const std::string_view mover = role_name(terrain.mover());
  if (reach.unreachable.empty()) {
    reach.reason =
        concat("the ", mover,
               " cannot return to its attacked start, and no first move leads to everything");
    return;
  }
  const auto name = [&puzzle](Square square) { return describe(puzzle, square); };
  reach.reason = concat("the ", mover, " cannot reach ", join(reach.unreachable, ", ", name));
}

}  // namespace

// Every move can be taken back, except one from a start that is attacked. So a tour exists exactly
// when one area that the first move enters holds all that the start leaves undone.
Reach find_reach(const Puzzle& puzzle, const Terrain& terrain) {
  const int start = terrain.start();
  const Targets all = low_bits(puzzle.targets.size());
  const Targets done = all & ~left_after(all, terrain.done_at(start), puzzle.ordered);
  Area anywhere{done, terrain.may_end(start)};
  bool solvable = done == all && anywhere.has_end;

  std::vector<int> labels(terrain.size());
  std::vector<bool> is_useful{false};
  terrain.for_each_reached(start, [&](int place) {
    if (!terrain.may_stop(place) || labels[place] != 0) return;
    const Area area = flood(terrain, place, static_cast<int>(is_useful.size()), labels);
    is_useful.push_back((area.targets | done) == all && area.has_end);
    solvable = solvable || is_useful.back();
    anywhere = {anywhere.targets | area.targets, anywhere.has_end || area.has_end};
  });

  Reach reach;
  if (!solvable) {
    explain(puzzle, terrain, anywhere, reach);
    return reach;
  }
  reach.places.reserve(labels.size());
  for (int place = 0; place < terrain.size(); ++place) {
    if (place == start || is_useful[labels[place]]) reach.places.push_back(place);
  }
  return reach;
}

}  // namespace mansuba::tour
