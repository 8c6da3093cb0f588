#pragma once

#include <string>

#include "mansuba/notation.hpp"
#include "problem/orthodox_search.hpp"

namespace naive {

inline mansuba::problem::Solution solve_with(mansuba::problem::Pruning pruning,
                                             const mansuba::Position& position,
                                             const mansuba::problem::Stipulation& stipulation,
                                             const mansuba::problem::Options& options = {},
                                             const mansuba::Budget& budget = {}) {
  mansuba::problem::OrthodoxSearch search(position, budget, nullptr, pruning);
  search.ask(stipulation, options);
  return search.solve();
}

struct PruningCheck {
  /// Empty when the search finds the same solutions with its pruning rules as without them.
  std::string fault;
  bool has_solution;
};

inline PruningCheck check_pruning(const mansuba::Position& position, const std::string& text,
                                  const mansuba::Budget& budget = {}) {
  using namespace mansuba::problem;
  const Stipulation stipulation = parse_stipulation(text);
  const Solution pruned = naive::solve_with(Pruning::always, position, stipulation, {}, budget);
  const Solution plain = naive::solve_with(Pruning::off, position, stipulation, {}, {});
  const bool agree = pruned.status == plain.status && pruned.lines == plain.lines &&
                     pruned.keys == plain.keys && pruned.count == plain.count &&
                     pruned.plies == plain.plies;
  return {agree ? "" : "pruning changes " + text + " of " + to_fen(position), plain.count > 0};
}

}  // namespace naive
