#include "problem/proof_games.hpp"

#include "fairy/game.hpp"
#include "problem/forward_lines.hpp"
#include "retro/games.hpp"

namespace mansuba::problem {
namespace {

/// Adds the games of so many plies to a root.
using AddGames = std::function<void(NodeId root, int plies)>;

/// One game is all that is wanted of a shorter length, so the search is left at the first sign of
/// many.
void find_quicker_game(const AddGames& add_games, int plies, LineGraph& graph, Solution& solution) {
  constexpr std::size_t few_games_bytes = 256 << 10;
  const NodeId root = graph.add_root(plies);
  const std::size_t held = graph.hold_back_all_but(few_games_bytes);
  const std::optional<Shortage> shortage = run_within_budget([&] { add_games(root, plies); });
  graph.release(held);
  if (count_lines(solution, root) > 0) {
    solution.quicker_game = root;
    solution.plies = plies;
  }
  if (shortage && (solution.plies == 0 || shortage != Shortage::memory))
    throw OutOfBudget{*shortage};
}

void find_games(const AddGames& add_games, const Stipulation& stipulation, Meter& meter,
                Solution& solution, LineGraph& graph) {
  solution.play = graph.add_root(stipulation.plies);
  for (int plies = fewest_plies(stipulation); plies <= stipulation.plies;
       plies += plies_per_move(stipulation)) {
    meter.report_lower_bound(plies / 2);
    if (plies == stipulation.plies || stipulation.shorter == Shorter::by_moves) {
      add_games(solution.play, plies);
      if (solution.plies == 0) solution.plies = shortest_line(solution);
    } else if (solution.plies == 0) {
      find_quicker_game(add_games, plies, graph, solution);
    }
    if (solution.plies == 0 && stipulation.shorter != Shorter::none) solution.none_within = plies;
  }
}

/// `search` gets the meter, the bytes for its tables and the solution.
template <class Search>
Solution solve_with(const Request& request, const Search& search) {
  Meter meter(request.budget);
  const std::size_t bytes = request.budget.memory_bytes / 4 * 3;  // the rest is for the graph
  Solution solution;
  solution.shortage = run_within_budget([&] {
    const Reservation tables(meter, bytes);
    search(meter, bytes, solution);
  });
  solution.nodes = meter.nodes();
  finish_lines(request.options.limit, meter, solution);
  return solution;
}

}  // namespace

Solution solve_proof_game(const chess::Board& diagram, const Stipulation& stipulation,
                          const Request& request, retro::Deductions deductions) {
  return solve_with(request, [&](Meter& meter, std::size_t bytes, Solution& solution) {
    LineGraph graph(solution.graph, meter);
    retro::GameFinder finder(diagram, meter, bytes, request.notebook, deductions);
    const auto add_games = [&](NodeId root, int plies) {
      finder.find(plies, stipulation.shorter != Shorter::by_moves,
                  [&](std::span<const Move> line, bool reaches_goal) {
                    graph.add_line(root, retro::opening, line, reaches_goal);
                  });
    };
    find_games(add_games, stipulation, meter, solution, graph);
  });
}

Solution solve_proof_game(const fairy::Board& opening, const fairy::Task& task,
                          const Request& request) {
  return solve_with(request, [&](Meter& meter, std::size_t bytes, Solution& solution) {
    LineGraph graph(solution.graph, meter);
    search::ThreadPool pool(meter, bytes, fairy::searcher_for(task), bytes / fairy::thread_bytes);
    pool.keep_in(request.notebook, "lines");
    const Work work{task.stipulation, pool, meter, 0, Pruning::off()};
    const auto add_games = [&](NodeId root, int plies) {
      // At the full length, this search finds the games that are shorter by whole moves too.
      if (task.stipulation.shorter == Shorter::by_moves) {
        if (plies < task.stipulation.plies &&
            !pool.searcher<fairy::Searcher>().wins(opening, plies))
          return;
        plies = task.stipulation.plies;
      }
      ForwardLines<fairy::Game>(work, graph, Share::own)
          .add_lines(root, opening, plies, std::uint64_t{1} << 60);
    };
    find_games(add_games, task.stipulation, meter, solution, graph);
  });
}

}  // namespace mansuba::problem
