#pragma once

#include <string>

#include "mansuba/notation.hpp"
#include "problem/solvers.hpp"

namespace naive {

/// Empty when the search finds the same solutions with its pruning rules as without them.
inline std::string fault_in_pruning(const mansuba::Position& position, const std::string& text) {
  using namespace mansuba::problem;
  const Stipulation stipulation = parse_stipulation(text);
  const Solution pruned = solve(position, stipulation);
  const Solution plain = solve(position, stipulation, {}, {}, Pruning::off);
  const bool agree = pruned.lines == plain.lines && pruned.keys == plain.keys &&
                     pruned.count == plain.count && pruned.plies == plain.plies;
  return agree ? "" : "pruning changes " + text + " of " + to_fen(position);
}

}  // namespace naive
