#include "problem/race.hpp"

#include <algorithm>

#include "help/lineup.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::problem {
namespace {

constexpr std::uint64_t unlimited = std::uint64_t{1} << 60;
constexpr std::uint64_t first_turn = 100'000;
/// The search of all moves keeps its lead while one more move costs it at most so many times more.
constexpr std::uint64_t leader_growth = 4;
/// Past this many solutions the backward search is slow, as it finds each again from many finales.
constexpr std::uint64_t many_lines = 5000;
/// For a move or two, listing finales takes longer than trying all moves.
constexpr int longest_unraced = 3;

}  // namespace

Race::Race(const Work& work, LineGraph& graph, const chess::Board& board,
           const Stipulation& stipulation)
    : work_(work), graph_(graph), forward_(work, graph), board_(board) {
  const bool fits = help::Lineup::fits(board) &&
                    work.finale_bytes >= work.pool.size() * help::BackwardSolver::least_bytes;
  if (fits && work.pruning.finales != Pruning::Finales::never)
    backward_.emplace(help::Cast(board, stipulation, work.pruning.shortcuts), work.pool,
                      work.finale_bytes, work.meter.budget().portable);
}

void Race::add_lines(int plies, NodeId& root) {
  root = graph_.add_root(plies);
  if (!backward_ ||
      (work_.pruning.finales == Pruning::Finales::raced && plies <= longest_unraced)) {
    forward_.add_lines(root, board_, plies, unlimited);
    return;
  }
  const bool has_skipped =
      plies - std::exchange(last_plies_, plies) > plies_per_move(work_.stipulation);
  const std::uint64_t growth = has_skipped ? leader_growth * leader_growth : leader_growth;
  if (forward_leads_ && forward_.add_lines(root, board_, plies, growth * work_.pool.nodes()))
    return;
  forward_leads_ = false;
  take_turns(root, plies);
}

void Race::take_turns(NodeId root, int plies) {
  const help::LineFound found = [&](std::span<const Move> line, bool reaches_goal) {
    graph_.add_line(root, board_, line, reaches_goal);
    ++lines_found_;
  };
  backward_->start(plies, found);
  if (work_.pruning.finales == Pruning::Finales::always) {
    backward_->advance(unlimited, unlimited, found);
    return;
  }
  for (Spent spent; !forward_leads_;) {
    const std::uint64_t turn = std::max(first_turn, spent.backward / 2);
    // A task that is interrupted has to list its finales again. So the backward search gets
    // short turns only when the forward search looks likely to win.
    const bool has_rival = lines_found_ > many_lines || forward_forecast(plies, spent);
    std::uint64_t before = work_.pool.nodes();
    const std::uint64_t task_nodes = has_rival ? 4 * turn : 32 * std::max(first_turn, before);
    if (backward_->advance(turn / work_.pool.size(), task_nodes, found)) return;
    spent.backward += work_.pool.nodes() - before;
    before = work_.pool.nodes();
    forward_leads_ = take_forward_turn(root, plies, spent);
    spent.forward += work_.pool.nodes() - before;
  }
}

std::optional<std::uint64_t> Race::forward_forecast(int plies, Spent spent) const {
  const int moves_to_go = (plies - trial_plies_) / plies_per_move(work_.stipulation) + 1;
  double nodes = last_cost_;
  for (int move = 0; move < moves_to_go; ++move) nodes *= growth_;
  // A forecast that has been overrun is no guide.
  if (nodes >= 16 * static_cast<double>(spent.backward) ||
      static_cast<double>(spent.forward) >= 4 * nodes)
    return std::nullopt;
  return static_cast<std::uint64_t>(nodes);
}

bool Race::take_forward_turn(NodeId root, int plies, Spent spent) {
  search::Searcher& searcher = work_.pool.searcher();
  if (trial_plies_ == 0) trial_plies_ = 2 - plies % 2;
  // Trials run on one thread while the others wait.
  const std::uint64_t share =
      lines_found_ > many_lines ? spent.backward : spent.backward / 16 / work_.pool.size();
  for (;;) {
    const std::uint64_t allowed = share + 4 * forward_forecast(plies, spent).value_or(0);
    if (spent.forward >= allowed) return false;
    const std::uint64_t nodes = allowed - spent.forward;
    if (trial_plies_ >= plies)
      return forward_.add_lines(root, board_, plies, nodes / work_.pool.size() + 1);
    const std::uint64_t before = searcher.node_limit.nodes();
    const auto trial = [&] { return searcher.wins(board_, trial_plies_); };
    const bool is_done = searcher.node_limit.within(nodes, trial).has_value();
    spent.forward += searcher.node_limit.nodes() - before;
    trial_cost_ += static_cast<double>(searcher.node_limit.nodes() - before);
    if (!is_done) return false;
    growth_ = std::max(trial_cost_ / last_cost_, 1.5);
    last_cost_ = std::max(std::exchange(trial_cost_, 0), 1.0);
    trial_plies_ += plies_per_move(work_.stipulation);
  }
}

}  // namespace mansuba::problem
