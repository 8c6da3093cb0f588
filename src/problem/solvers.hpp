#pragma once

#include "mansuba/problem.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::problem {

/// Tests switch off the rules of help and self play, to show that they lose no solution. With
/// `always`, help and series play is solved from its endings even where that is slower.
enum class Pruning { on, off, always };

Solution solve(const Position& position, const Stipulation& stipulation, const Options& options,
               const Budget& budget, Pruning pruning);

/// One part and all that its search uses.
struct Work {
  const Position& position;
  const Stipulation& stipulation;
  const Options& options;
  search::ThreadPool& pool;
  Meter& meter;
  /// For the endings of help and series play.
  std::size_t ending_bytes;
  Pruning pruning;
};

/// Each fills in `solution` as it goes, and throws `OutOfBudget`.
void solve_forced_play(const Work& work, Solution& solution);
void solve_cooperative_play(const Work& work, Solution& solution);

/// Counts and lists the lines of what the graph holds, whether or not it is complete.
void list_lines(const Options& options, Meter& meter, Solution& solution);

}  // namespace mansuba::problem
