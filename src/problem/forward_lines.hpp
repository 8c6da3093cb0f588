#pragma once

#include "problem/line_graph.hpp"

namespace mansuba::problem {

/// Which first moves a search tries, where runs split the work.
enum class Share : bool { all, own };

/// Draws every line of help or series play out of the searchers of `Chess` that try all moves.
template <class Chess>
class ForwardLines {
  using Board = typename Chess::Board;
  using Move = typename Chess::Move;

 public:
  ForwardLines(const Work& work, LineGraph& graph, Share share = Share::all)
      : pool_(work.pool), stipulation_(work.stipulation), graph_(graph), share_(share) {}

  /// Says whether it finished with at most `nodes` on each thread. A later call goes on from there.
  bool add_lines(NodeId root, const Board& board, int plies, std::uint64_t nodes) {
    const std::vector<Move> moves = moves_at(0, board);
    std::vector<std::uint64_t> left(pool_.size(), nodes);
    const auto follow_move = [&](std::size_t member, std::size_t index) {
      if (share_ == Share::own && !pool_.owns_move(index, moves.size())) return true;
      if (left[member] == 0) return false;
      search::NodeLimit& node_limit = searcher(member).node_limit;
      const std::uint64_t before = node_limit.nodes();
      const std::optional<bool> is_done = node_limit.within(left[member], [&] {
        follow(member, root, board, moves[index], plies);
        return true;
      });
      left[member] -= std::min(left[member], node_limit.nodes() - before);
      return is_done.has_value();
    };
    bool is_finished = true;
    pool_.run(moves.size(), follow_move,
              [&](std::size_t, bool is_done) { is_finished &= is_done; });
    return is_finished;
  }

  /// What the other side can do to end a series at once.
  void add_ending(NodeId id, const Board& board, std::size_t member = 0) {
    const Chess rules = game(member);
    if (stipulation_.play == Play::helpself) {
      for (const Move& move : rules.moves(board)) {
        const Board next = rules.play(board, move);
        if (rules.must_reach_goal(next))
          add_goal_moves(rules, graph_.add_step(rules, id, board, move, false), next);
      }
    } else if (stipulation_.play == Play::self ? rules.must_reach_goal(board)
                                               : stipulation_.play != Play::direct) {
      add_goal_moves(rules, id, board);
    }
  }

 private:
  typename Chess::Searcher& searcher(std::size_t member) {
    return pool_.template searcher<typename Chess::Searcher>(member);
  }
  Chess game(std::size_t member) { return {searcher(member), stipulation_.goal}; }

  /// In a reflex series, a side that can reach the goal itself must, and so fails.
  std::vector<Move> moves_at(std::size_t member, const Board& board) {
    if (stipulation_.play == Play::reflex && game(member).has_goal_move(board)) return {};
    return game(member).moves(board);
  }

  void add_goal_moves(const Chess& rules, NodeId id, const Board& board) {
    for (const Move& move : rules.moves(board)) {
      if (rules.is_goal(rules.play(board, move))) graph_.add_step(rules, id, board, move, true);
    }
  }

  void follow(std::size_t member, NodeId from, const Board& board, const Move& move, int plies) {
    const Chess rules = game(member);
    const Board next = rules.play(board, move);
    if (!searcher(member).loses(next, plies - 1)) return;
    const bool may_end = stipulation_.series ? stipulation_.play == Play::direct
                         : stipulation_.shorter != Shorter::by_moves
                             ? plies == 1
                             : stipulation_.play == Play::help && plies % 2 == 1;
    if (may_end && rules.is_goal(next)) {
      graph_.add_step(rules, from, board, move, true);
      // A series may go on past a stalemate, and give another.
      if (!stipulation_.series || stipulation_.goal == Goal::mate || plies == 1) return;
    }
    const NodeId id = graph_.add_step(rules, from, board, move, false);
    if (graph_.is_complete(id)) return;
    expand(member, id, next, plies - 1);
    graph_.mark_complete(id);
  }

  /// `board` is as the last move left it.
  void expand(std::size_t member, NodeId id, Board board, int plies) {
    const Chess rules = game(member);
    if (stipulation_.series) {
      add_ending(id, board, member);
      if ((stipulation_.play == Play::self && rules.must_reach_goal(board)) ||
          (stipulation_.play == Play::reflex && rules.has_goal_move(board)))
        return;
      if (plies == plies_after_series(stipulation_) || rules.in_check(board)) return;
      board = rules.pass_in_series(board);
    } else if (stipulation_.play == Play::helpself && plies % 2 == 1 &&
               rules.must_reach_goal(board)) {
      return add_goal_moves(rules, id, board);
    }
    const std::vector<Move> moves = moves_at(member, board);
    searcher(member).node_limit.tick(4 * moves.size());
    // Threads that meet in a node start at different moves.
    const std::size_t first = member * moves.size() / pool_.size();
    for (std::size_t i = 0; i < moves.size(); ++i)
      follow(member, id, board, moves[(first + i) % moves.size()], plies);
  }

  search::ThreadPool& pool_;
  const Stipulation& stipulation_;
  LineGraph& graph_;
  Share share_;
};

}  // namespace mansuba::problem
