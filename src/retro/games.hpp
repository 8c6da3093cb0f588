#pragma once

#include "retro/deductions.hpp"
#include "retro/opening.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::retro {

/// Finds the games from the opening position to a diagram. docs/proof-games.md has the method.
class GameFinder {
 public:
  /// Its tables take about `bytes`. The diagram must have no rights.
  GameFinder(const Board& diagram, Meter& meter, std::size_t bytes, search::Notebook* notebook,
             Deductions deductions);

  /// Reports every game of exactly so many plies, from any thread and perhaps twice. A game passes
  /// the diagram if it has come there some whole moves earlier. Throws `OutOfBudget`.
  void find(int plies, bool may_pass_diagram, const search::LineFound& found);

 private:
  friend class GameSearch;

  Board diagram_;
  /// A quarter of the memory. The threads' own tables get one, a long strategy's table two, and the
  /// casts and the search of all moves share the last.
  std::size_t share_;
  search::Notebook* notebook_;
  Deductions deductions_;
  search::ThreadPool pool_;
};

}  // namespace mansuba::retro
