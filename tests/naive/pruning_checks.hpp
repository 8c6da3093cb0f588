#pragma once

#include <string>

#include "mansuba/notation.hpp"
#include "problem/cooperative_play.hpp"

namespace naive {

struct PruningCheck {
  /// Empty when the search finds the same solutions with its pruning rules as without them.
  std::string fault;
  bool has_solution;
};

inline PruningCheck check_pruning(const mansuba::Position& position, const std::string& text,
                                  const mansuba::Budget& budget = {}) {
  using namespace mansuba::problem;
  const Stipulation stipulation = parse_stipulation(text);
  const Solution pruned = solve(position, stipulation, {}, budget, Pruning::always);
  const Solution plain = solve(position, stipulation, {}, {}, Pruning::off);
  const bool agree = pruned.status == plain.status && pruned.lines == plain.lines &&
                     pruned.keys == plain.keys && pruned.count == plain.count &&
                     pruned.plies == plain.plies;
  return {agree ? "" : "pruning changes " + text + " of " + to_fen(position), plain.count > 0};
}

}  // namespace naive
