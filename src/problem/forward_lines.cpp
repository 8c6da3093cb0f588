#include "problem/forward_lines.hpp"

#include "help/searcher.hpp"
#include "mate/goal.hpp"

namespace mansuba::problem {

using chess::Board;
using chess::Portable;

bool ForwardLines::add_lines(NodeId root, const Board& board, int plies, std::uint64_t nodes) {
  const std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
  std::vector<std::uint64_t> left(pool_.size(), nodes);
  const auto follow_move = [&](std::size_t member, std::size_t index) {
    if (left[member] == 0) return false;
    search::NodeLimit& node_limit = pool_.searcher(member).node_limit;
    const std::uint64_t before = node_limit.nodes();
    const std::optional<bool> is_done = node_limit.within(left[member], [&] {
      follow(member, root, board, moves[index], plies);
      return true;
    });
    left[member] -= std::min(left[member], node_limit.nodes() - before);
    return is_done.has_value();
  };
  bool is_finished = true;
  pool_.run(moves.size(), follow_move, [&](std::size_t, bool is_done) { is_finished &= is_done; });
  return is_finished;
}

void ForwardLines::add_replies(NodeId id, const Board& board) {
  if (stipulation_.play == Play::direct) return;
  if (stipulation_.play == Play::self && !mate::must_reach_goal<Portable>(board, stipulation_.goal))
    return;
  for (const Move move : PositionAccess::trusted(board).legal_moves()) {
    if (mate::is_goal<Portable>(chess::play(board, move), stipulation_.goal))
      graph_.add_step(id, board, move, true);
  }
}

void ForwardLines::follow(std::size_t member, NodeId from, const Board& board, Move move,
                          int plies) {
  const Board next = chess::play(board, move);
  if (!pool_.searcher(member).loses(next, plies - 1)) return;
  const bool may_end = stipulation_.series ? stipulation_.play == Play::direct : plies % 2 == 1;
  if (may_end && mate::is_goal<Portable>(next, stipulation_.goal)) {
    graph_.add_step(from, board, move, true);
    // A series may go on past a stalemate, and give another.
    if (!stipulation_.series || stipulation_.goal == Goal::mate || plies == 1) return;
  }
  const NodeId id = graph_.add_step(from, board, move, false);
  if (graph_.is_complete(id)) return;
  expand(member, id, next, plies - 1);
  graph_.mark_complete(id);
}

/// `board` is as the last move left it.
void ForwardLines::expand(std::size_t member, NodeId id, Board board, int plies) {
  if (stipulation_.series) {
    add_replies(id, board);
    if (stipulation_.play == Play::self &&
        mate::must_reach_goal<Portable>(board, stipulation_.goal))
      return;
    if (plies == help::plies_after_series(stipulation_) || chess::in_check<Portable>(board)) return;
    board = chess::pass(board);
  }
  const std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
  pool_.searcher(member).node_limit.tick(4 * moves.size());
  // Threads that meet in a node start at different moves.
  const std::size_t first = member * moves.size() / pool_.size();
  for (std::size_t i = 0; i < moves.size(); ++i)
    follow(member, id, board, moves[(first + i) % moves.size()], plies);
}

}  // namespace mansuba::problem
