#include "chess/legality.hpp"
#include "help/searcher.hpp"
#include "mansuba/problem.hpp"
#include "problem/forward_lines.hpp"
#include "problem/race.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;

void find_solutions(const Work& work, const Board& board, LineGraph& graph, Solution& solution) {
  const Stipulation& stipulation = work.stipulation;
  Race race(work, graph, board, stipulation);
  for (int plies = fewest_plies(stipulation); plies <= stipulation.plies;
       plies += plies_per_move(stipulation)) {
    work.meter.report_lower_bound(static_cast<std::int64_t>(moves_in(stipulation, plies)));
    race.add_lines(plies, solution.play);
    if (!solution.graph[solution.play].steps.empty()) {
      solution.plies = plies;
      break;
    }
    solution.none_within = plies;
  }
  if (solution.plies == 0 || solution.plies == stipulation.plies) return;
  // The short solutions stay the answer until the full search, which finds them again, is done.
  NodeId all = no_play;
  race.add_lines(stipulation.plies, all);
  solution.play = all;
}

void find_set_play(const Work& work, const Board& board, LineGraph& graph, Solution& solution) {
  Stipulation set = work.stipulation;
  if (chess::in_check<chess::Portable>(board) || set.plies == 1) return;
  const Board passed = chess::pass(board);
  if (set.series)
    return ForwardLines(work, graph).add_replies(solution.set_play = graph.add_root(1), passed);
  --set.plies;
  Race(work, graph, passed, set).add_lines(set.plies, solution.set_play);
}

/// Of what the graph holds, whether or not it is complete.
void list_lines(std::size_t limit, Meter& meter, Solution& solution) {
  solution.count = count_lines(solution, solution.play);
  if (solution.count > 0 && solution.plies == 0)
    solution.plies = solution.graph[solution.play].plies;
  for_each_line(solution, solution.play, limit, [&](const Line& line) {
    meter.reserve(line.size() * sizeof(Move) + 3 * sizeof(std::vector<Move>));
    solution.lines.push_back(moves_of(line));
  });
}

}  // namespace

Solution solve_cooperative_play(const Board& board, const Stipulation& stipulation,
                                const Options& options, const Budget& budget, Pruning pruning) {
  Meter meter(budget);
  const std::size_t search_bytes = budget.memory_bytes / 3 * 2;  // the rest is for the graph
  const std::size_t finale_bytes = search_bytes / 4 * 3;
  Solution solution;
  std::optional<search::ThreadPool> pool;
  solution.shortage = run_within_budget([&] {
    const Reservation tables(meter, search_bytes);
    // Each thread needs memory of its own.
    pool.emplace(meter, search_bytes - finale_bytes, help::searcher_for(stipulation),
                 finale_bytes / 2 / help::BackwardSolver::least_bytes);
    const Work work{stipulation, *pool, meter, finale_bytes, pruning};
    LineGraph graph(solution.graph, meter);
    find_solutions(work, board, graph, solution);
    if (options.set_play) find_set_play(work, board, graph, solution);
  });
  solution.nodes = pool ? pool->nodes() : 0;
  pool.reset();
  const auto shortage = run_within_budget([&] { list_lines(options.limit, meter, solution); });
  if (!solution.shortage) solution.shortage = shortage;
  solution.status = status_of(solution.shortage, solution.plies > 0);
  return solution;
}

}  // namespace mansuba::problem
