#include <algorithm>
#include <mutex>

#include "help/searcher.hpp"
#include "mate/goal.hpp"
#include "problem/graph.hpp"
#include "problem/solvers.hpp"
#include "problem/stipulation.hpp"
#include "search/node_index.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;
using chess::Portable;

std::vector<Move> moves_of(const Board& board) {
  return PositionAccess::trusted(board).legal_moves();
}

/// Grows the graph of all solutions on every thread. A step is added as soon as it is known to be
/// on a solution, so whenever the budget runs out, every way to the goal is a true one.
class GraphBuilder {
 public:
  GraphBuilder(const Work& work, Solution& solution)
      : work_(work),
        stipulation_(work.stipulation),
        graph_(solution.graph),
        spare_bytes_(work.meter.spare_bytes() * 3 / 4) {
    work.meter.reserve(spare_bytes_);
  }

  /// `root` is set at once.
  void build(const Board& board, int plies, NodeId& root) {
    root = add_node(plies);
    const std::vector<Move> moves = moves_of(board);
    const auto follow_move = [&, id = root](std::size_t member, std::size_t index) {
      follow(member, id, board, moves[index], plies);
      return 0;
    };
    work_.pool.run(moves.size(), follow_move, [](std::size_t, int) {});
  }

  /// The other side's moves that end a series at once.
  void add_replies(NodeId id, const Board& board) {
    if (stipulation_.play == Play::direct) return;
    if (stipulation_.play == Play::self &&
        !mate::must_reach_goal<Portable>(board, stipulation_.goal))
      return;
    for (const Move move : moves_of(board)) {
      if (!mate::is_goal<Portable>(chess::play(board, move), stipulation_.goal)) continue;
      const std::lock_guard lock(mutex_);
      add_step(id, {move, board.turn, goal_reached});
    }
  }

  NodeId add_node(int plies) {
    charge(2 * sizeof(Node) + search::stage_entry_bytes);
    is_complete_.push_back(false);
    graph_.push_back({.plies = plies});
    return static_cast<NodeId>(graph_.size() - 1);
  }

 private:
  void follow(std::size_t member, NodeId from, const Board& board, Move move, int plies) {
    const Board next = chess::play(board, move);
    if (!work_.pool.searcher(member).loses(next, plies - 1)) return;
    const bool may_end = stipulation_.series ? stipulation_.play == Play::direct : plies % 2 == 1;
    std::unique_lock lock(mutex_);
    if (may_end && mate::is_goal<Portable>(next, stipulation_.goal)) {
      add_step(from, {move, board.turn, goal_reached});
      // A series may go on past a stalemate, and give another.
      if (!stipulation_.series || stipulation_.goal == Goal::mate || plies == 1) return;
    }
    const search::Stage stage{search::Key(next), plies - 1};
    const auto known = ids_.find(stage);
    const NodeId id = known != ids_.end() ? known->second : ids_[stage] = add_node(plies - 1);
    add_step(from, {move, board.turn, id});
    if (is_complete_[id]) return;
    lock.unlock();
    expand(member, id, next, plies - 1);
    lock.lock();
    is_complete_[id] = true;
  }

  /// `board` is as the last move left it.
  void expand(std::size_t member, NodeId id, Board board, int plies) {
    if (stipulation_.series) {
      add_replies(id, board);
      if (stipulation_.play == Play::self &&
          mate::must_reach_goal<Portable>(board, stipulation_.goal))
        return;
      if (plies == help::plies_after_series(stipulation_) || chess::in_check<Portable>(board))
        return;
      board = chess::pass(board);
    }
    const std::vector<Move> moves = moves_of(board);
    work_.pool.searcher(member).node_limit.tick(4 * moves.size());
    // Threads that meet in a node start at different moves.
    const std::size_t first = member * moves.size() / work_.pool.size();
    for (std::size_t i = 0; i < moves.size(); ++i)
      follow(member, id, board, moves[(first + i) % moves.size()], plies);
  }

  void add_step(NodeId id, const Step& step) {
    std::vector<Step>& steps = graph_[id].steps;
    const auto place = std::partition_point(steps.begin(), steps.end(), [&step](const Step& other) {
      return other.move == step.move ? other.next > step.next
                                     : chess::in_uci_order(other.move, step.move);
    });
    if (place != steps.end() && place->move == step.move && place->next == step.next) return;
    charge(2 * sizeof(Step));
    steps.insert(place, step);
  }

  /// The meter is the calling thread's alone.
  void charge(std::size_t bytes) {
    if (bytes > spare_bytes_) throw OutOfBudget{Shortage::memory};
    spare_bytes_ -= bytes;
  }

  const Work& work_;
  const Stipulation& stipulation_;
  std::mutex mutex_;
  std::vector<Node>& graph_;
  std::vector<bool> is_complete_;
  search::StageMap<NodeId> ids_;
  std::size_t spare_bytes_;
};

void find_solutions(const Work& work, GraphBuilder& builder, Solution& solution) {
  const Stipulation& stipulation = work.stipulation;
  const Board& board = chess::board_of(work.position);
  for (int plies = fewest_plies(stipulation); plies <= stipulation.plies;
       plies += plies_per_move(stipulation)) {
    work.meter.report_lower_bound(static_cast<std::int64_t>(moves_in(stipulation, plies)));
    builder.build(board, plies, solution.play);
    if (!solution.graph[solution.play].steps.empty()) {
      solution.plies = plies;
      break;
    }
    solution.none_within = plies;
  }
  if (solution.plies == 0 || solution.plies == stipulation.plies) return;
  // The short solutions stay the answer until the full search, which finds them again, is done.
  NodeId all = no_play;
  builder.build(board, stipulation.plies, all);
  solution.play = all;
}

}  // namespace

void solve_cooperative_play(const Work& work, Solution& solution) {
  GraphBuilder builder(work, solution);
  find_solutions(work, builder, solution);
  const Stipulation& stipulation = work.stipulation;
  if (!work.options.set_play || work.position.in_check() || stipulation.plies == 1) return;
  const Board passed = chess::pass(chess::board_of(work.position));
  if (!stipulation.series) return builder.build(passed, stipulation.plies - 1, solution.set_play);
  builder.add_replies(solution.set_play = builder.add_node(1), passed);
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
