#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>

#include "compose/compose.hpp"

namespace mansuba::compose {

struct Merit {
  /// How far it is from a puzzle that may be printed.
  int flaws = 0;
  int appeal = 0;

  [[nodiscard]] int value() const { return appeal - 16 * flaws; }
};

/// The flaws of a draft with several solutions: more than any number of idle men would give, and
/// more with each solution.
inline int flaws_of_cooks(std::uint64_t solutions, std::size_t men) {
  return static_cast<int>(men) + static_cast<int>(std::bit_width(solutions - 1));
}

struct Effort {
  /// How many changes are tried in all, and how many after the first flawless draft.
  int steps;
  int polishing_steps = steps;
};

/// Changes a draft again and again, keeping the changes that make it little worse. It gives the
/// most appealing flawless one and then the first, or none. Where puzzles are few, many runs end at
/// the same best.
///
/// A `Studio` has `sketch(random)`, `change(draft, random)`, `assess(draft, least_value)` and
/// `publish(draft)`. `assess` gives nothing for a draft that is of no use, and may for one that is
/// worth less. All of it is in whole numbers, so that every platform gives the same puzzle.
template <class Studio, class Draft = typename Studio::Draft>
std::vector<Composition> anneal(Studio& studio, Random& random, Effort effort, Meter& meter) {
  constexpr int tolerance = 24;
  std::optional<Draft> current;
  std::optional<Draft> first;
  std::optional<Draft> best;
  int value = std::numeric_limits<int>::min() / 2;
  int best_appeal = value;
  for (int step = 0; step < effort.steps; ++step) {
    meter.tick(256);
    Draft next = current ? *current : studio.sketch(random);
    if (current) studio.change(next, random);
    // Small losses are allowed more often than large ones.
    const int least_value = value - random.below(1 + random.below(tolerance));
    const std::optional<Merit> merit = studio.assess(next, least_value);
    if (!merit || merit->value() < least_value) continue;
    value = merit->value();
    if (merit->flaws == 0 && merit->appeal > best_appeal) {
      best_appeal = merit->appeal;
      best = next;
      if (!first) first = next;
      effort.steps = std::min(effort.steps, step + effort.polishing_steps);
    }
    current = std::move(next);
  }
  if (!best) return {};
  return {studio.publish(*best), studio.publish(*first)};
}

}  // namespace mansuba::compose
