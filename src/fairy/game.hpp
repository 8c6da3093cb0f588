#pragma once

#include "fairy/searcher.hpp"
#include "fairy/steps.hpp"

namespace mansuba::fairy {

/// As `mate::Game`, for one thread's searcher.
class Game {
 public:
  using Board = fairy::Board;
  using Move = fairy::Move;
  using Searcher = fairy::Searcher;

  Game(Searcher& searcher, problem::Goal /*goal*/) : searcher_(searcher), rules_(searcher.rules) {}

  [[nodiscard]] std::vector<Move> moves(const Board& board) const {
    return legal_moves(rules_, board);
  }
  [[nodiscard]] Board play(const Board& board, const Move& move) const {
    Board next;
    rules_.make(board, move, next);
    return next;
  }
  static Board pass(const Board& board) { return fairy::pass(board); }
  [[nodiscard]] Board pass_in_series(const Board& board) const {
    return rules_.pass_in_series(board);
  }
  [[nodiscard]] bool in_check(const Board& board) const {
    return rules_.is_checked(board, board.turn);
  }
  [[nodiscard]] bool is_goal(const Board& board) const { return searcher_.is_goal(board); }
  [[nodiscard]] bool has_goal_move(const Board& board) const {
    return searcher_.finish.has_goal_move(board);
  }
  [[nodiscard]] bool must_reach_goal(const Board& board) const {
    return searcher_.finish.must_reach_goal(board);
  }
  [[nodiscard]] bool grows_slowly() const { return searcher_.grows_slowly; }
  [[nodiscard]] search::Key key(const Board& board) const { return searcher_.keys(board); }

  [[nodiscard]] problem::Step step(const Board& board, const Move& move,
                                   problem::NodeId next) const {
    return step_of(rules_, board, move, next);
  }
  [[nodiscard]] mansuba::Move name(const Board& board, const Move& move) const {
    return name_of(rules_, board, move);
  }
  [[nodiscard]] Move named(const Board& board, mansuba::Move name) const {
    return move_named(rules_, board, name);
  }
  [[nodiscard]] std::optional<Move> repeated(const Board& board, const problem::Step& step) const {
    return move_like(rules_, board, step);
  }

 private:
  Searcher& searcher_;
  const Rules& rules_;
};

}  // namespace mansuba::fairy
