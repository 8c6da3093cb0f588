#include "coach/forced_play.hpp"

#include <algorithm>

#include "coach/ruling.hpp"
#include "mate/refutation.hpp"
#include "problem/graph.hpp"
#include "problem/stipulation.hpp"

namespace mansuba::coach {
namespace {

using problem::Stipulation;

/// These go to the mate prover, which has the endgame tables and reaches further.
bool is_direct_mate(const Stipulation& stipulation) {
  return stipulation.play == problem::Play::direct && stipulation.goal == problem::Goal::mate;
}

Sequel after_mating_attack(const Position& attacked, int moves, bool first, const Budget& budget) {
  if (attacked.is_checkmate()) return {true};
  mate::Solver solver(budget);
  if (moves > 0) {
    const mate::Defeat defeat = decided(solver.solve_mated(attacked, {moves, first}));
    if (defeat.status == Status::solved) return {true, defeat.solution};
  }
  const std::optional<Move> refutation = mate::find_refutation(attacked, moves, solver);
  return refutation ? Sequel{false, {*refutation}} : Sequel{};
}

std::vector<Move> line_from_key(const Position& position, Move key, const Stipulation& stipulation,
                                const Budget& budget) {
  std::vector<Move> line = after_attack(position.after(key), stipulation, false, budget).line;
  line.insert(line.begin(), key);
  return line;
}

}  // namespace

Sequel after_attack(const Position& attacked, const Stipulation& stipulation, bool first,
                    const Budget& budget) {
  if (is_direct_mate(stipulation))
    return after_mating_attack(attacked, stipulation.plies / 2, first, budget);
  const problem::Solution solution =
      decided(solve(attacked, stipulation, {.after_key = true}, budget));
  const auto plies_after = [&](const problem::Step& defence) {
    if (problem::is_node(defence.next)) return solution.graph[defence.next].plies;
    return defence.next == problem::goal_reached ? 0 : stipulation.plies;
  };
  const auto defences = steps_of(solution, solution.play);
  const auto longest = std::max_element(
      defences.begin(), defences.end(),
      [&](const auto& one, const auto& other) { return plies_after(one) < plies_after(other); });
  Sequel sequel{solution.status == Status::solved};
  if (longest == defences.end()) return sequel;
  if (sequel.succeeds && problem::is_node(longest->next)) {
    Stipulation rest = stipulation;
    rest.plies = plies_after(*longest);
    sequel.line = line_from_key(attacked.after(longest->move),
                                steps_of(solution, longest->next).front().move, rest, budget);
  }
  sequel.line.insert(sequel.line.begin(), longest->move);
  return sequel;
}

std::vector<Move> quickest_attack(const Position& position, Stipulation stipulation, bool first,
                                  const Budget& budget) {
  const int most_plies = stipulation.plies;
  if (most_plies <= 0) return {};
  if (is_direct_mate(stipulation))
    return decided(mate::solve(position, {most_plies / 2 + 1, first}, budget)).solution;
  for (stipulation.plies = fewest_plies(stipulation); stipulation.plies <= most_plies;
       stipulation.plies += 2) {
    const std::vector<Move> keys = decided(solve(position, stipulation, {}, budget)).keys;
    if (!keys.empty()) return line_from_key(position, keys.front(), stipulation, budget);
  }
  return {};
}

}  // namespace mansuba::coach
