#pragma once

#include <bit>
#include <limits>
#include <optional>

#include "base/meter.hpp"
#include "base/random.hpp"

namespace mansuba::compose {

/// Of a draft whose shortest solution has the right length.
struct Merit {
  /// How far it is from a puzzle that may be printed.
  int flaws = 0;
  int appeal = 0;

  [[nodiscard]] int value() const { return appeal - 16 * flaws; }
};

/// Worse than any number of idle men, and the worse the more solutions there are.
inline int flaws_of_cooks(std::uint64_t solutions, std::size_t men) {
  return static_cast<int>(men) + static_cast<int>(std::bit_width(solutions - 1));
}

/// Changes a draft again and again, keeping the changes that make it little worse, and gives the
/// most appealing flawless one. A `Studio` has `sketch(random)`, `change(draft, random)` and
/// `assess(draft, least_value)`. That gives nothing for a draft of the wrong length, and may for
/// one that is worth less. All of it is in whole numbers, so that every platform gives the same
/// puzzle.
template <class Studio, class Draft = typename Studio::Draft>
std::optional<Draft> anneal(Studio& studio, Random& random, int steps, Meter& meter) {
  constexpr int tolerance = 24;
  std::optional<Draft> current;
  std::optional<Draft> best;
  int value = std::numeric_limits<int>::min() / 2;
  int best_appeal = value;
  for (int step = 0; step < steps; ++step) {
    meter.tick(64);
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
    }
    current = std::move(next);
  }
  return best;
}

}  // namespace mansuba::compose
