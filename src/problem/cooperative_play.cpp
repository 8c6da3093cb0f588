#include "fairy/game.hpp"
#include "help/searcher.hpp"
#include "mansuba/problem.hpp"
#include "problem/forward_lines.hpp"
#include "problem/race.hpp"
#include "search/deepening.hpp"
#include "self/searcher.hpp"

namespace mansuba::problem {
namespace {

/// Fairy chess and helpself play have only the search of all moves, so there is no race to run.
template <class Chess>
class Walkover {
 public:
  Walkover(const Work& work, LineGraph& graph, const typename Chess::Board& board,
           const Stipulation& /*stipulation*/)
      : forward_(work, graph, Share::own), graph_(graph), board_(board) {}

  void add_lines(int plies, NodeId& root) {
    forward_.add_lines(root = graph_.add_root(plies), board_, plies, std::uint64_t{1} << 60);
  }

 private:
  ForwardLines<Chess> forward_;
  LineGraph& graph_;
  typename Chess::Board board_;
};

/// Searches the full length before the one below it, unless the solutions turn out to be many. Then
/// there is likely to be a short one, which must not be lost among them. Says whether it finished.
template <class Finder>
bool find_few_solutions(Finder& race, const Work& work, LineGraph& graph, Solution& solution) {
  constexpr std::size_t few_lines_bytes = 256 << 10;
  const std::size_t held = graph.hold_back_all_but(few_lines_bytes);
  const std::optional<Shortage> shortage =
      run_within_budget([&] { race.add_lines(work.stipulation.plies, solution.play); });
  graph.release(held);
  if (shortage == Shortage::memory) return false;
  solution.plies = shortest_line(solution);
  if (shortage) throw OutOfBudget{*shortage};
  solution.none_within = solution.plies == 0 ? work.stipulation.plies
                                             : solution.plies - plies_per_move(work.stipulation);
  return true;
}

template <class Finder, class Board>
void find_solutions(const Work& work, const Board& board, LineGraph& graph, Solution& solution) {
  const Stipulation& stipulation = work.stipulation;
  Finder race(work, graph, board, stipulation);
  search::Deepening deepening(work.pool, work.meter);
  for (int plies = fewest_plies(stipulation); plies <= stipulation.plies;
       plies += plies_per_move(stipulation)) {
    work.meter.report_lower_bound(static_cast<std::int64_t>(moves_in(stipulation, plies)));
    if (deepening.skips((stipulation.plies - plies) / plies_per_move(stipulation)) &&
        find_few_solutions(race, work, graph, solution))
      return;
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

template <class Finder, class Chess>
void find_set_play(const Work& work, const typename Chess::Board& board, LineGraph& graph,
                   Solution& solution) {
  Stipulation set = work.stipulation;
  const Chess game(work.pool.searcher<typename Chess::Searcher>(), set.goal);
  if (game.in_check(board) || set.plies == 1 || (set.play == Play::helpself && set.plies == 2))
    return;
  if (set.series)
    return ForwardLines<Chess>(work, graph)
        .add_ending(solution.set_play = graph.add_root(std::max(plies_after_series(set), 1)),
                    Chess::pass(board));
  --set.plies;
  Finder(work, graph, Chess::pass(board), set).add_lines(set.plies, solution.set_play);
}

template <class Finder, class Chess>
Solution find_all(const typename Chess::Board& board, const Stipulation& stipulation,
                  const search::MakeSearcher& make_searcher, const Request& request,
                  Pruning pruning) {
  const Options& options = request.options;
  const Budget& budget = request.budget;
  constexpr bool has_finales = std::is_same_v<Finder, Race>;
  Meter meter(budget);
  const std::size_t search_bytes = budget.memory_bytes / 3 * 2;  // the rest is for the graph
  const std::size_t finale_bytes = has_finales ? search_bytes / 4 * 3 : 0;
  Solution solution;
  std::optional<search::ThreadPool> pool;
  solution.shortage = run_within_budget([&] {
    const Reservation tables(meter, search_bytes);
    // Each thread needs memory of its own.
    pool.emplace(meter, search_bytes - finale_bytes, make_searcher,
                 has_finales ? finale_bytes / 2 / help::BackwardSolver::least_bytes
                             : search_bytes / fairy::thread_bytes);
    pool->keep_in(request.notebook, "lines");
    const Work work{stipulation, *pool, meter, finale_bytes, pruning};
    LineGraph graph(solution.graph, meter);
    if (options.few_lines) graph.hold_back_all_but(24 << 10);
    find_solutions<Finder>(work, board, graph, solution);
    if (options.set_play) find_set_play<Finder, Chess>(work, board, graph, solution);
  });
  solution.nodes = pool ? pool->nodes() : 0;
  pool.reset();
  finish_lines(options.limit, meter, solution);
  return solution;
}

}  // namespace

int shortest_line(const Solution& solution) {
  int plies = 0;
  for_each_line_by_length(solution, solution.play, 1,
                          [&plies](const Line& line) { plies = static_cast<int>(line.size()); });
  return plies;
}

void finish_lines(std::size_t limit, Meter& meter, Solution& solution) {
  solution.count = count_lines(solution, solution.play);
  if (solution.plies == 0) solution.plies = shortest_line(solution);
  const auto shortage = run_within_budget([&] {
    for_each_line(solution, solution.play, limit, [&](const Line& line) {
      meter.reserve(line.size() * sizeof(Move) + 3 * sizeof(std::vector<Move>));
      solution.lines.push_back(moves_of(line));
    });
  });
  if (!solution.shortage) solution.shortage = shortage;
  solution.status = status_of(solution.shortage, solution.count > 0);
}

Solution solve_cooperative_play(const chess::Board& board, const Stipulation& stipulation,
                                const Request& request, Pruning pruning) {
  if (stipulation.play == Play::helpself)
    return find_all<Walkover<mate::Game>, mate::Game>(
        board, stipulation, self::helped_searcher_for(stipulation.goal, pruning.shortcuts), request,
        pruning);
  return find_all<Race, mate::Game>(
      board, stipulation, help::searcher_for(stipulation, pruning.shortcuts), request, pruning);
}

Solution solve_cooperative_play(const fairy::Board& board, const fairy::Task& task,
                                const Request& request) {
  return find_all<Walkover<fairy::Game>, fairy::Game>(
      board, task.stipulation, fairy::searcher_for(task), request, Pruning::off());
}

}  // namespace mansuba::problem
