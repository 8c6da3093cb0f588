#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace mansuba::contest {

/// One way to draw inputs; `generate` draws again until one is valid. To give the same bytes
/// everywhere, a generator uses only `Random`, and never draws twice in one expression, where
/// compilers may choose the order.
struct Kind {
  std::string name;
  std::string description;
  std::function<std::string(Random&)> generate;
  /// Slow to solve and to read, so tried last when hunting for a failure.
  bool is_large = false;
  /// How many a package has.
  std::size_t tests = 3;
};

std::vector<Kind> petrick_kinds();
std::vector<Kind> jocdesah_kinds();
std::vector<Kind> traveling_queen_kinds();

}  // namespace mansuba::contest
