#pragma once

#include <array>

#include "chess/generate.hpp"
#include "mansuba/tour.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/squares.hpp"

namespace mansuba::tour {

inline Move to_tour_move(mansuba::Move move) {
  return {square_at(move.from), square_at(move.to), move.promotion};
}

/// A puzzle on a changing board: its moves, its goal, and a bound on the moves between.
class Game {
 public:
  static constexpr int never = 1 << 20;

  /// The puzzle must have passed `validate`.
  explicit Game(const Puzzle& puzzle);

  [[nodiscard]] const chess::Board& start() const { return start_; }
  [[nodiscard]] chess::Bitboard prey(const chess::Board& board) const {
    return rules_.prey == nullptr ? 0 : rules_.prey(board, targets_);
  }
  [[nodiscard]] bool is_goal(const chess::Board& board) const {
    return prey(board) == 0 && (rules_.is_goal == nullptr || rules_.is_goal(board));
  }
  [[nodiscard]] std::optional<mansuba::Move> refutation(const chess::Board& after_move) const {
    return rules_.refutation == nullptr ? std::nullopt : rules_.refutation(after_move);
  }

  [[nodiscard]] bool asks_only_for_prey() const {
    return rules_.is_goal == nullptr && rules_.refutation == nullptr;
  }

  /// White's moves, whether or not the rules allow them.
  [[nodiscard]] chess::MoveList moves(const chess::Board& board) const;

  /// No route from `board` is shorter; `never` when there can be none.
  [[nodiscard]] int fewest_moves(const chess::Board& board) const;

  /// False only if no single move ends a route from `board`, which is no goal itself.
  [[nodiscard]] bool may_finish_at_once(chess::Board board) const;

  /// The fewest moves that a white man needs for `square` since its last capture of prey, or from
  /// now.
  [[nodiscard]] int moves_to_take(const chess::Board& board, int square) const;

 private:
  static constexpr int farthest = 8;

  /// [square][k]: where a man can be that needs k + 1 moves or fewer for the square, on an empty
  /// board.
  using Rings = std::array<std::array<chess::Bitboard, farthest>, 64>;

  /// Those of `moves` in which the man on a square goes to one of `wanted(square)`.
  template <class Wanted>
  [[nodiscard]] chess::MoveList moves_to(const chess::Board& board, Wanted wanted) const;

  [[nodiscard]] chess::Bitboard king_to_attack(const chess::Board& board) const {
    return rules_.needs_black_king ? board.kings & chess::men_of(board, Color::black) : 0;
  }

  const ChangingRules& rules_;
  chess::Board start_;
  /// A smaller board is the corner of the core's board around a1.
  chess::Bitboard squares_ = 0;
  chess::Bitboard last_rank_;
  chess::Bitboard targets_ = 0;
  std::array<Rings, 7> rings_{};  // by role
};

}  // namespace mansuba::tour
