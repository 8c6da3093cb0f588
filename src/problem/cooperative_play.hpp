#pragma once

#include "fairy/searcher.hpp"
#include "mansuba/problem.hpp"
#include "search/shortcuts.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::problem {

/// Tests switch off the rules of help and self play, to show that they lose no solution.
struct Pruning {
  /// Whether help and series play is solved from its finales. `always` is even where that is
  /// slower.
  enum class Finales : std::uint8_t { raced, never, always };

  static Pruning off() { return {Finales::never, search::Shortcuts::none()}; }

  Finales finales = Finales::raced;
  search::Shortcuts shortcuts{};
};

/// One part of help or series play, and all that its search uses.
struct Work {
  const Stipulation& stipulation;
  search::ThreadPool& pool;
  Meter& meter;
  std::size_t finale_bytes;
  Pruning pruning;
};

/// What is asked beside the position and the stipulation.
struct Request {
  const Options& options;
  const Budget& budget;
  search::Notebook* notebook;
};

/// The plies of the shortest solution in the graph, or 0.
int shortest_line(const Solution& solution);
/// Counts and lists what the graph holds, whether or not it is complete, and sets the status.
void finish_lines(std::size_t limit, Meter& meter, Solution& solution);

/// Finds, counts and lists every line. When the budget runs out, those found are true.
Solution solve_cooperative_play(const chess::Board& board, const Stipulation& stipulation,
                                const Request& request, Pruning pruning);
Solution solve_cooperative_play(const fairy::Board& board, const fairy::Task& task,
                                const Request& request);

}  // namespace mansuba::problem
