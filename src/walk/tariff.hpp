#pragma once

#include <array>
#include <cstdint>

#include "walk/tiling.hpp"

namespace mansuba::walk {

/// The rules' tolls for the symbols of one grid, checked.
class Tariff {
 public:
  /// Throws `InputError` for rules that do not fit the grid.
  Tariff(const Grid& grid, const Rules& rules);

  /// What costs nothing to step on, kinds with toll 0 included.
  [[nodiscard]] Symbols free() const { return free_; }
  /// The kinds on the grid that cost something, and that a walk can afford.
  [[nodiscard]] Symbols priced() const { return priced_; }
  /// The codes of the priced kinds.
  [[nodiscard]] std::vector<int> cheapest_first() const;
  /// The most that a walk may pay.
  [[nodiscard]] std::int64_t allowance() const { return allowance_; }

  [[nodiscard]] std::int64_t toll(int code) const { return tolls_[code]; }
  [[nodiscard]] std::int64_t total(Symbols kinds) const {
    std::int64_t sum = 0;
    for (const int code : Bits(kinds)) sum += tolls_[code];
    return sum;
  }

 private:
  std::array<std::int64_t, 64> tolls_{};
  Symbols free_ = toll_free;
  Symbols priced_ = 0;
  std::int64_t allowance_;
};

}  // namespace mansuba::walk
