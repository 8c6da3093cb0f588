#pragma once

#include <array>
#include <vector>

#include "walk/symbols.hpp"

namespace mansuba::walk {

/// Covering designs: a few blocks out of some points, such that every set of one point fewer lies
/// in a block. They are made greedily, on first use.
class Coverings {
 public:
  static constexpr int most_points = 34;

  /// Sets of `size + 1` of the lowest `points` bits, which is at most all of them. `size` is at
  /// least 1.
  const std::vector<Symbols>& blocks(int points, int size);

 private:
  std::vector<std::array<std::vector<Symbols>, most_points>> made_{most_points + 1};
};

}  // namespace mansuba::walk
