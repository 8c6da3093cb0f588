#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/bits.hpp"

namespace mansuba {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix_bits(seed)) {}

  std::uint64_t next() { return mix_bits(state_ += 0x9E3779B97F4A7C15); }
  /// From 0 to `count` - 1.
  int below(std::size_t count) {
    assert(count > 0);
    return static_cast<int>(next() % count);
  }
  /// From `least` to `most`, both included.
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace mansuba
