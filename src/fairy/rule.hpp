#pragma once

#include <string_view>
#include <vector>

#include "fairy/gait.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::fairy {

class Rules;
class Variant;

/// What the search may assume in orthodox chess, and a condition may upset. Each pruning rule names
/// those that it needs.
enum Assumption : unsigned {
  /// A man moves and attacks by the routes of his own kind.
  own_routes = 1,
  /// Every open route to a king is a check.
  plain_checks = 2,
  /// A move without a capture changes the colour of no man.
  fixed_colors = 4,
  /// Such a move changes nothing else at all, and is legal if it leaves no route open to its king.
  free_quiet_moves = 8,
  /// That holds at least of a king that steps out of check, and the check has changed no other man.
  free_flights = 16,
  /// A king may take any man that is not guarded.
  free_king_captures = 32,
  /// A capture changes no square but the captor's first and last, and the victim's.
  local_captures = 64,
  /// And it ends where its route does, with the same man, and needs no leave.
  plain_captures = 128,
  all_assumptions = 255
};

/// A move while its effects happen.
struct Turn {
  const Rules& rules;
  const Board& before;
  const Move& move;
  Board& board;
  /// Null in a search.
  std::vector<problem::Effect>* journal;

  [[nodiscard]] Color side() const { return before.turn; }
  [[nodiscard]] Token mover() const { return board.men[move.to]; }
  /// In castling, where the rook has come to; otherwise `no_square`.
  [[nodiscard]] int rook() const {
    return move.sort == Move::Sort::castling ? (move.from + move.to) / 2 : no_square;
  }

  /// Puts a man in the place of what stands there. A rook or a king that so comes to stand at home
  /// counts as unmoved.
  void put(int square, Token man, problem::Effect::Kind how, int from = 0) const;
  /// Gives the man to the other side, unless he is royal or neutral.
  void recolor(int square, problem::Effect::Kind how) const;
};

/// What a condition does. It fills in only the hooks that it needs. `side` is the side for which
/// the man moves, since a neutral man serves both.
struct Rule {
  /// Of its `Condition`.
  std::string_view name;
  /// A set of `Assumption`s.
  unsigned upsets = 0;

  /// Changes a kind's routes once, before any search.
  void (*reshape)(const Variant&, Kind, Color side, std::vector<Route>&) = nullptr;
  /// The men that may not be moving as their own kind just now, the squares on which a man who
  /// comes or goes may change that, and the kinds as which one of those men moves and attacks.
  Bitboard (*borrowers)(const Board&, Color side) = nullptr;
  Bitboard (*lending_squares)(const Board&, Color side) = nullptr;
  Kinds (*walks)(const Rules&, const Board&, int from, Color side) = nullptr;
  /// A man that may not, gives no check either.
  bool (*may_move)(const Rules&, const Board&, int from, Color side) = nullptr;
  bool (*may_capture)(const Rules&, const Board&, int from, Color side) = nullptr;
  /// Where a capture may end, if not where its route does.
  Bitboard (*arrivals)(const Rules&, const Board&, const Move&) = nullptr;
  /// Whether a capture needs a `victims_promotion`.
  bool (*promotes_victim)(const Rules&, const Board&, const Move&) = nullptr;
  /// Runs after the move and its promotion, and says whether the move is still legal.
  bool (*effect)(const Turn&) = nullptr;
  /// The kind that `effect` makes of a man that does not capture.
  Kind (*after_quiet_move)(Kind) = nullptr;

  /// What a capture changes beside its own squares is only that the victim is reborn.
  bool rebears_victims = false;
  /// An attack is a check only if `effect` would let the king be taken for good.
  bool plays_checks = false;
  /// Pawns start from the first rank too, and are not promoted.
  bool frees_pawns = false;
};

/// Where a man on `square` is reborn as a man of `side`.
int home_of(const Variant& variant, Kind kind, int square, Color side);

}  // namespace mansuba::fairy
