#pragma once

#include <string>

#include "mansuba/notation.hpp"
#include "problem/orthodox_search.hpp"

namespace naive {

inline constexpr mansuba::problem::Pruning always_pruning{
    mansuba::problem::Pruning::Finales::always};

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
  const Solution plain = naive::solve_with(Pruning::off(), position, stipulation, {}, {});
  const auto agrees = [&](Pruning pruning) {
    const Solution pruned = naive::solve_with(pruning, position, stipulation, {}, budget);
    return pruned.status == plain.status && pruned.lines == plain.lines &&
           pruned.keys == plain.keys && pruned.count == plain.count && pruned.plies == plain.plies;
  };
  std::string fault = agrees(always_pruning) ? "" : "pruning";
  // One rule could hide another's fault, so each that applies is also tried alone.
  using mansuba::search::Shortcuts;
  const auto try_alone = [&](bool applies, bool Shortcuts::* rule, const char* name) {
    Pruning alone = Pruning::off();
    alone.shortcuts.*rule = true;
    if (applies && fault.empty() && !agrees(alone)) fault = name;
  };
  try_alone(is_forced(stipulation), &Shortcuts::mating_distance, "the mating distance");
  try_alone(is_forced(stipulation), &Shortcuts::last_attacks, "the filter of last attacks");
  try_alone(stipulation.goal == Goal::stalemate, &Shortcuts::stalemating_squares,
            "the filter of stalemates");
  if (fault.empty() && !is_forced(stipulation) &&
      !agrees({Pruning::Finales::always, Shortcuts::none()}))
    fault = "the search from finales";
  return {fault.empty() ? "" : fault + " changes " + text + " of " + to_fen(position),
          plain.count > 0};
}

}  // namespace naive
