#include "mate/solver.hpp"

namespace mansuba::mate {
namespace {

using problem::NodeId;
using problem::Solution;

Tree tree_of(const Solution& solution, NodeId attacks);

std::vector<Variation> variations_of(const Solution& solution, NodeId defences) {
  std::vector<Variation> variations;
  for (const problem::Step& step : steps_of(solution, defences))
    variations.push_back({step.move, tree_of(solution, step.next)});
  return variations;
}

Tree tree_of(const Solution& solution, NodeId attacks) {
  const problem::Step& attack = solution.graph[attacks].main_step();
  Tree tree{attack.move, variations_of(solution, attack.next), {}};
  if (const NodeId threats = threats_after(solution, attack.next); problem::is_node(threats))
    tree.threat.push_back(tree_of(solution, threats));
  return tree;
}

/// Draws the play for an answer, and has `read` take from it what a tree holds.
template <class Answer, class Read>
void add_play(Solver& solver, const Position& position, const Options& options,
              problem::Options asked, Solution solution, Answer& answer, Read read) {
  if (answer.shortage || (asked.depth == 0 && asked.refutations == 0)) return;
  asked.shortest = true;
  asked.duals = options.first ? problem::Duals::left_out : problem::Duals::listed;
  asked.threats = !options.first;
  const int moves = answer.status == Status::solved ? answer.moves : options.max_moves;
  answer.shortage = run_within_budget([&] {
    const Prover prover = solver.prover();
    ForcedPlay<Game>(prover, {.plies = 2 * moves - 1}, asked, solution)
        .draw(chess::board_of(position));
    const std::uint64_t steps = std::min<std::uint64_t>(unfolded_size(solution), 1U << 24);
    prover.memory.take(steps < 1U << 24 ? 2 * steps * sizeof(Variation) : ~std::size_t{0});
    read(solution);
  });
  if (answer.shortage) answer.status = Status::undecided;
}

}  // namespace

Result solve(const Position& position, const Options& options, const Budget& budget) {
  Solver solver(budget);
  Result result = solver.solve(position, options);
  const problem::Options asked{.depth = options.tree ? result.moves : 0,
                               .refutations = options.tries ? 1 : 0};
  Solution keys;
  keys.keys = result.keys;
  add_play(solver, position, options, asked, keys, result, [&](const Solution& solution) {
    for (const problem::Step& step : steps_of(solution, solution.tries))
      result.tries.push_back({step.move, steps_of(solution, step.next).front().move});
    if (asked.depth > 0) result.tree = tree_of(solution, solution.play);
  });
  return result;
}

Defeat solve_mated(const Position& position, const Options& options, const Budget& budget) {
  Solver solver(budget);
  Defeat defeat = solver.solve_mated(position, options);
  if (!options.tree || defeat.status != Status::solved) return defeat;
  Solution mated;
  mated.count = 1;
  add_play(solver, position, options, {.depth = longest_mate, .mated = true}, mated, defeat,
           [&](const Solution& solution) {
             defeat.variations = variations_of(solution, solution.play);
           });
  return defeat;
}

}  // namespace mansuba::mate
