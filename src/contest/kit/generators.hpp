#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace mansuba::contest {

/// One way to draw inputs, which `--kind` names; `generate` draws again until one is valid. To give
/// the same bytes everywhere, a generator uses only `Random`, and never draws twice in one
/// expression, where compilers may choose the order.
struct Generator {
  std::string name;
  std::string description;
  std::function<std::string(Random&)> generate;
  /// Slow to solve and to read, so tried last in a stress test.
  bool is_large = false;
  /// How many a package has.
  std::size_t tests = 3;
};

std::vector<Generator> petrick_generators();
std::vector<Generator> jocdesah_generators();
std::vector<Generator> traveling_queen_generators();

}  // namespace mansuba::contest
