#include "problem/forward_lines.hpp"
#include "problem/graph.hpp"
#include "problem/race.hpp"
#include "problem/stipulation.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;

void find_solutions(const Work& work, LineGraph& graph, Solution& solution) {
  const Stipulation& stipulation = work.stipulation;
  Race race(work, graph, chess::board_of(work.position), stipulation);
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

}  // namespace

void solve_cooperative_play(const Work& work, Solution& solution) {
  LineGraph graph(solution.graph, work.meter);
  find_solutions(work, graph, solution);
  Stipulation set = work.stipulation;
  if (!work.options.set_play || work.position.in_check() || set.plies == 1) return;
  const Board passed = chess::pass(chess::board_of(work.position));
  if (set.series)
    return ForwardLines(work, graph).add_replies(solution.set_play = graph.add_root(1), passed);
  --set.plies;
  Race(work, graph, passed, set).add_lines(set.plies, solution.set_play);
}

void list_lines(const Options& options, Meter& meter, Solution& solution) {
  LineCounts counts(solution);
  solution.count = counts.from(solution.play);
  if (solution.count > 0 && solution.plies == 0)
    solution.plies = solution.graph[solution.play].plies;
  counts.for_each_line(solution.play, [&](const std::vector<Move>& line) {
    if (solution.lines.size() >= options.limit) return false;
    meter.reserve(line.size() * sizeof(Move) + 3 * sizeof(std::vector<Move>));
    solution.lines.push_back(line);
    return true;
  });
}

}  // namespace mansuba::problem
