#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "base/bits.hpp"

namespace mansuba::tour {

/// One bit for each of the 256 subsets of eight targets. It starts uninitialised.
struct alignas(32) SubsetBlock {
  static constexpr int targets = 8;
  using Words = std::uint64_t __attribute__((vector_size(32)));

  [[nodiscard]] bool has(std::uint64_t subset) const {
    return has_bit(words[subset >> 6 & 3], static_cast<int>(subset & 63));
  }

  /// For a square that does `target`: a subset with it is now as doable as the one without it.
  [[gnu::always_inline]] void grant(int target) {
    assert(target >= 0 && target < targets);
    constexpr std::array<std::uint64_t, 6> without{0x5555555555555555, 0x3333333333333333,
                                                   0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                   0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    if (target < 6) {
      words |= (words & without[target]) << (1 << target);
    } else if (target == 6) {
      words = __builtin_shufflevector(words, words, 0, 0, 2, 2);
    } else {
      words = __builtin_shufflevector(words, words, 0, 1, 0, 1);
    }
  }

  Words words;
};

}  // namespace mansuba::tour
