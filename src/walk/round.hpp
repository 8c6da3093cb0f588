#pragma once

#include "walk/tariff.hpp"

namespace mansuba::walk {

/// One round of the search for sets of kinds. Its sets cost more than the floor, and at most the
/// limit.
struct Round {
  const Tariff& tariff;
  std::vector<int> cheapest_first = tariff.cheapest_first();
  std::int64_t floor = -1;
  std::int64_t limit = -1;

  /// How many of the choices can be added at most to a set of this toll.
  [[nodiscard]] int most_affordable(std::int64_t toll, Symbols choices) const {
    int count = 0;
    for (const int kind : cheapest_first) {
      if (!has_bit(choices, kind)) continue;
      toll += tariff.toll(kind);
      if (toll > limit) break;
      ++count;
    }
    return count;
  }

  /// The least that so many of the choices cost together.
  [[nodiscard]] std::int64_t least_toll(Symbols choices, int count) const {
    std::int64_t total = 0;
    for (const int kind : cheapest_first)
      total += has_bit(choices, kind) && count-- > 0 ? tariff.toll(kind) : 0;
    return total;
  }
};

}  // namespace mansuba::walk
