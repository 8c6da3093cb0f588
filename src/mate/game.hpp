#pragma once

#include "chess/steps.hpp"
#include "mate/goal.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// Orthodox chess, for the code that draws a solution out of a search in any kind of chess. That
/// code is not hot.
class Game {
  using Cpu = chess::Portable;

 public:
  using Board = chess::Board;
  using Move = mansuba::Move;
  using Searcher = search::Searcher;

  explicit Game(problem::Goal goal) : goal_(goal) {}
  Game(Searcher& /*searcher*/, problem::Goal goal) : goal_(goal) {}

  /// The legal ones, sorted.
  static std::vector<Move> moves(const Board& board) {
    return PositionAccess::trusted(board).legal_moves();
  }
  static Board play(const Board& board, Move move) { return chess::play(board, move); }
  static Board pass(const Board& board) { return chess::pass(board); }
  static Board pass_in_series(const Board& board) { return pass(board); }
  static bool in_check(const Board& board) { return chess::in_check<Cpu>(board); }
  [[nodiscard]] bool is_goal(const Board& board) const { return mate::is_goal<Cpu>(board, goal_); }
  [[nodiscard]] bool has_goal_move(const Board& board) const {
    return mate::has_goal_move<Cpu>(board, goal_);
  }
  [[nodiscard]] bool must_reach_goal(const Board& board) const {
    return mate::must_reach_goal<Cpu>(board, goal_);
  }
  /// Whether the defender has so little choice that a longer search costs little more.
  static bool grows_slowly() { return false; }
  static search::Key key(const Board& board) { return search::Key(board); }

  static problem::Step step(const Board& board, Move move, problem::NodeId next) {
    return chess::step_of(board, move, next);
  }
  /// A move as the library's users see it, and back.
  static mansuba::Move name(const Board& /*board*/, Move move) { return move; }
  static Move named(const Board& /*board*/, mansuba::Move name) { return name; }
  /// The legal move that does what a step from another position does, if there is one.
  static std::optional<Move> repeated(const Board& board, const problem::Step& step) {
    return chess::is_legal<Cpu>(board, step.move) ? std::optional(step.move) : std::nullopt;
  }

 private:
  problem::Goal goal_;
};

}  // namespace mansuba::mate
