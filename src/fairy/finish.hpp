#pragma once

#include "fairy/legal_moves.hpp"
#include "fairy/mating_net.hpp"
#include "search/searcher.hpp"

namespace mansuba::fairy {

/// The last moves of any stipulation, where nearly all of the time goes.
class Finish {
 public:
  Finish(const Rules& rules, problem::Goal goal, search::NodeLimit& node_limit)
      : rules_(rules), variant_(rules.variant()), goal_(goal), node_limit_(node_limit) {}

  /// Whether the side to move is mated, or stalemated.
  bool is_goal(const Board& board);
  bool has_goal_move(const Board& board);
  /// Whether the side to move has moves, and each of them reaches the goal.
  bool must_reach_goal(const Board& board);
  /// Whether the side to move has a move after which the other side can reach it, or must.
  bool can_allow_goal(const Board& board);
  bool can_force_goal(const Board& board);

 private:
  [[nodiscard]] bool has_net(const Board& board, Color side) const;
  [[nodiscard]] bool has_spare_moves(const Board& board) const;
  /// The victims whose capture may check in a way that `net` does not foresee.
  [[nodiscard]] Bitboard special_victims(const Board& board, const MatingNet& net) const;
  [[nodiscard]] Bitboard helping_squares(const Board& board, const MatingNet& net) const;
  [[nodiscard]] Wanted helping_moves(const Board& board, int from, Bitboard squares) const;
  [[nodiscard]] bool leaves_a_flight(const Board& board, Move move, Bitboard flights) const;

  bool can_move(const Board& board);
  bool has_mating_move(const Board& board);
  bool has_stalemating_move(const Board& board);

  const Rules& rules_;
  const Variant& variant_;
  problem::Goal goal_;
  search::NodeLimit& node_limit_;
  /// The last move that parried a check, and the last that missed the goal. They often do again.
  Move escape_;
  Move harmless_;
};

}  // namespace mansuba::fairy
