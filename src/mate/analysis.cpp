#include "mate/analysis.hpp"

#include <algorithm>
#include <array>

#include "mate/solver.hpp"

namespace mansuba::mate {
namespace {

constexpr std::uint64_t opening_turn_nodes = 20'000;
/// Once a mate is as short as was asked for, this much work goes into finding a shorter one, or as
/// much as the first took if that is more.
constexpr std::uint64_t least_nodes_for_shortening = 2'000'000;

/// The search for one side's mate, a turn at a time.
class Side {
 public:
  Side(bool is_mated, int max_moves, const Budget& budget, endgame::Tablebase& tablebase)
      : solver(budget, &tablebase), is_mated_(is_mated), max_moves_(max_moves) {}

  /// Gives a mate that is shorter than all before it, if the turn is enough to find one.
  std::optional<Evaluation> take_turn(const Position& position, std::optional<Move> likely_key) {
    const Options options{.max_moves = max_moves_, .first = true};
    return is_mated_ ? note(solver.solve_mated(position, options))
                     : note(solver.solve(position, options, likely_key));
  }

  [[nodiscard]] bool is_open() const { return max_moves_ > 0; }

  Solver solver;

 private:
  template <class Answer>
  std::optional<Evaluation> note(Answer answer) {
    if (answer.status == Status::undecided) return std::nullopt;
    max_moves_ = answer.status == Status::none || answer.shortest ? 0 : answer.moves - 1;
    if (answer.status == Status::none) return std::nullopt;
    return Evaluation{is_mated_, answer.moves, std::move(answer.solution)};
  }

  bool is_mated_;
  int max_moves_;
};

}  // namespace

std::uint64_t analyse(const Position& position, const AnalysisLimits& limits, const Budget& budget,
                      endgame::Tablebase& tablebase,
                      const std::function<void(const Evaluation&, std::uint64_t nodes)>& found) {
  const int max_moves = std::clamp(limits.moves.value_or(longest_mate), 1, longest_mate);
  std::array<std::optional<Side>, 2> sides;
  for (const int side : {0, 1}) sides[side].emplace(side == 1, max_moves, budget, tablebase);
  std::uint64_t nodes = 0;
  std::uint64_t last_node = limits.nodes.value_or(~std::uint64_t{0});
  Meter clock(budget);
  const auto is_open = [](const std::optional<Side>& side) { return side && side->is_open(); };
  const auto take_turn = [&](std::size_t index, std::uint64_t turn_nodes) {
    Side& side = *sides[index];
    const std::uint64_t work_before = side.solver.work();
    side.solver.allow_nodes(last_node - nodes);
    side.solver.set_turn(turn_nodes);
    const std::optional<Evaluation> mate = side.take_turn(position, limits.likely_key);
    nodes += side.solver.work() - work_before;
    if (!mate) return;
    found(*mate, nodes);
    if (limits.moves && sides[1 - index])
      last_node = std::min(last_node, nodes + std::max(nodes, least_nodes_for_shortening));
    sides[1 - index].reset();  // both sides cannot have a forced mate
  };
  run_within_budget([&] {
    for (std::uint64_t turn = opening_turn_nodes; is_open(sides[0]) || is_open(sides[1]);
         turn = std::min(turn + turn / 4, std::uint64_t{1} << 40)) {
      for (std::size_t index = 0; index < sides.size(); ++index) {
        if (is_open(sides[index])) take_turn(index, turn);
        if (nodes >= last_node) return;
        clock.check();
      }
    }
  });
  return nodes;
}

}  // namespace mansuba::mate
