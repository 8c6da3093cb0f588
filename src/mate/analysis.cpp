#include "mate/analysis.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "mate/solver.hpp"

namespace mansuba::mate {
namespace {

constexpr std::uint64_t opening_turn_nodes = 20'000;
/// Once a mate is as short as was asked for, this much work goes into finding a shorter one, or as
/// much as the first took if that is more.
constexpr std::uint64_t least_nodes_for_shortening = 2'000'000;

/// The search for one side's mate from one position, a turn at a time.
struct Quest {
  Position position;
  /// The first move, which has led there, if the position is not the root.
  std::optional<Move> move;
  /// Whether it is the root's side to move that gets mated.
  bool is_mated;
  /// Only a mate this short is still wanted; below 1 when nothing is left to prove.
  int max_moves;
  std::optional<Evaluation> best{};

  /// Says whether the turn has found a mate that is shorter than all before it.
  bool take_turn(Solver& solver) {
    const int made = move && !is_mated ? 1 : 0;
    if (max_moves == made) return max_moves = 0, false;
    const Options options{.max_moves = max_moves - made, .first = true};
    return is_mated == move.has_value() ? note(solver.solve(position, options), made)
                                        : note(solver.solve_mated(position, options), made);
  }

  template <class Answer>
  bool note(Answer answer, int made) {
    if (answer.status == Status::undecided) return false;
    max_moves = answer.status == Status::none || answer.shortest ? 0 : answer.moves + made - 1;
    if (answer.status == Status::none) return false;
    if (move) answer.solution.insert(answer.solution.begin(), *move);
    best = {is_mated, answer.moves + made, std::move(answer.solution)};
    return true;
  }
};

/// For each side one quest, or one after each first move that is to be told apart.
std::vector<Quest> quests_for(const Position& position, const AnalysisLimits& limits) {
  const int max_moves = std::clamp(limits.moves.value_or(longest_mate), 1, longest_mate);
  std::vector<Move> moves = limits.lines == 1 && limits.first_moves.empty()
                                ? std::vector<Move>{}
                                : position.legal_moves();
  std::erase_if(moves, [&only = limits.first_moves](Move move) {
    return !only.empty() && std::find(only.begin(), only.end(), move) == only.end();
  });
  std::vector<Quest> quests;
  for (const bool is_mated : {false, true}) {
    if (moves.empty()) quests.push_back({position, std::nullopt, is_mated, max_moves});
    for (const Move move : moves)
      quests.push_back({position.after(move), move, is_mated, max_moves});
  }
  for (Quest& quest : quests) {
    if (quest.move && !quest.is_mated && quest.position.is_checkmate())
      quest.note(Defeat{.status = Status::solved, .shortest = true}, 1);
  }
  return quests;
}

bool is_open(const Quest& quest) { return quest.max_moves > 0; }

bool has_open(const std::vector<Quest>& quests, bool is_mated) {
  return std::any_of(quests.begin(), quests.end(), [is_mated](const Quest& quest) {
    return quest.is_mated == is_mated && is_open(quest);
  });
}

/// The best lines so far. Quests that can no longer change them are closed.
std::vector<Evaluation> rank(std::vector<Quest>& quests, std::size_t lines) {
  const std::size_t count = quests.size() / 2;
  std::multimap<int, Evaluation> wins;
  std::multimap<int, Evaluation> losses;
  for (std::size_t index = 0; index < quests.size(); ++index) {
    const std::optional<Evaluation>& best = quests[index].best;
    if (!best) continue;
    best->is_mated ? losses.emplace(-best->moves, *best) : wins.emplace(best->moves, *best);
    quests[(index + count) % quests.size()].max_moves = 0;  // both sides cannot have a forced mate
  }
  std::vector<Evaluation> ranked;
  // A move that loses is among the best only if no move is left that might not.
  if (wins.size() + losses.size() < count) losses.clear();
  for (const auto* group : {&wins, &losses}) {
    for (auto entry = group->begin(); entry != group->end() && ranked.size() < lines; ++entry) {
      ranked.push_back(entry->second);
      ranked.back().rank = ranked.size() - 1;
    }
  }
  for (Quest& quest : quests) {
    if (wins.size() >= lines)
      quest.max_moves = quest.is_mated ? 0 : std::min(quest.max_moves, ranked.back().moves - 1);
  }
  return ranked;
}

}  // namespace

std::uint64_t analyse(const Position& position, const AnalysisLimits& limits, const Budget& budget,
                      endgame::Tablebase& tablebase,
                      const std::function<void(const Evaluation&, std::uint64_t nodes)>& found) {
  std::vector<Quest> quests = quests_for(position, limits);
  std::array<std::optional<Solver>, 2> solvers;
  std::uint64_t nodes = 0;
  std::uint64_t last_node = limits.nodes.value_or(~std::uint64_t{0});
  Meter clock(budget);

  const auto report = [&] {
    const std::vector<Evaluation> ranked = rank(quests, limits.lines);
    for (const Evaluation& line : ranked) found(line, nodes);
    if (limits.moves && ranked.size() == limits.lines)
      last_node = std::min(last_node, nodes + std::max(nodes, least_nodes_for_shortening));
    if (!has_open(quests, false)) solvers[0].reset();
    if (!has_open(quests, true)) solvers[1].reset();
  };
  const auto take_turn = [&](Quest& quest, std::uint64_t turn_nodes) {
    std::optional<Solver>& solver = solvers[quest.is_mated ? 1 : 0];
    if (!solver) solver.emplace(budget, &tablebase);
    const std::uint64_t work_before = solver->work();
    solver->allow_nodes(last_node - nodes);
    solver->set_turn(turn_nodes);
    const bool has_found = quest.take_turn(*solver);
    nodes += solver->work() - work_before;
    if (has_found) report();
  };

  run_within_budget([&] {
    report();
    for (std::uint64_t turn = opening_turn_nodes;
         std::any_of(quests.begin(), quests.end(), is_open);
         turn = std::min(turn + turn / 4, std::uint64_t{1} << 40)) {
      for (Quest& quest : quests) {
        if (is_open(quest)) take_turn(quest, turn);
        if (nodes >= last_node) return;
        clock.check();
      }
    }
  });
  return nodes;
}

}  // namespace mansuba::mate
