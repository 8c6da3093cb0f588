#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

/// A guess that is not a plain sum: a move's traits feed a few units, and each unit that comes out
/// positive adds to the cost. So the worth of one trait can depend on the others, as that of a
/// sacrifice does on the king's flights. bench/tune fits the weights.
namespace mansuba::mate {

inline constexpr std::size_t unit_count = 16;

/// What one trait adds to each unit.
struct Trait {
  std::string_view name;
  std::array<std::int16_t, unit_count> weights;
};

/// Takes traits as `search::Cost` does.
class Units {
 public:
  void add_eighths(const Trait& trait, int eighths) {
    for (std::size_t unit = 0; unit < unit_count; ++unit)
      sums_[unit] = static_cast<std::int16_t>(sums_[unit] + trait.weights[unit] * eighths);
  }
  void add(const Trait& trait, int count) { add_eighths(trait, 8 * count); }

  /// `scale` stands for half the odds.
  [[nodiscard]] int cost(const Trait& output) const {
    int total = 0;
    for (std::size_t unit = 0; unit < unit_count; ++unit)
      total += std::max<std::int16_t>(sums_[unit], 0) * output.weights[unit];
    return total;
  }

  static constexpr int unit_scale = 256;
  static constexpr int scale = 64 * unit_scale;

 private:
  std::array<std::int16_t, unit_count> sums_{};
};

}  // namespace mansuba::mate
