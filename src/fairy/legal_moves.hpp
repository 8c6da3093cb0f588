#pragma once

#include <utility>

#include "fairy/rules.hpp"

namespace mansuba::fairy {

/// The legal moves of one position.
///
/// Most are judged before they are made. That is sound under `own_routes` and `fixed_colors` for a
/// move that changes only its own two squares, by a man that is not neutral: the other side's men
/// stay as they are, so it leaves a check only if one of their routes is then open.
class LegalMoves {
 public:
  LegalMoves(const Rules& rules, const Board& board)
      : rules_(rules), variant_(rules.variant()), board_(board), king_(board.king_of(board.turn)) {
    const Color other = opponent(board.turn);
    if (!variant_.assumes(own_routes | fixed_colors) || king_ == no_square ||
        variant_.is_pawn(board.kind_at(king_)))
      return;
    foreseen_ = board.men_of(board.turn) & ~board.men_of(other);
    suspects_ = rules.in_range(board, king_, other);
  }

  /// `visit` takes a legal move and the board after it, and `wanted` the square of a man. The first
  /// man is the king.
  template <class Visit, class Choose>
  bool any(Visit&& visit, Choose&& wanted) {
    const int longest = variant_.is_maximummer(board_.turn) ? longest_move() : -1;
    Board next;
    const auto offer = [&](const Move move) {
      return (longest < 0 || rules_.length_of(board_, move) == longest) && play(move, next) &&
             visit(move, next);
    };
    const Bitboard movers = longest < 0 ? board_.men_of(board_.turn) : longest_movers_;
    for (Bitboard left = movers, first = king_ == no_square ? 0 : movers & bit(king_); left != 0;) {
      const int from = lowest_bit(first != 0 ? std::exchange(first, 0) : left);
      left &= ~bit(from);
      if (rules_.any_move_of(board_, from, wanted(from), offer)) return true;
    }
    return false;
  }
  template <class Visit>
  bool any(Visit&& visit) {
    return any(visit, [](int /*from*/) { return Wanted{}; });
  }

  /// As `Rules::play`.
  bool play(const Move move, Board& next) {
    const bool is_foreseen =
        has_bit(foreseen_, move.from) && move.sort == Move::Sort::plain &&
        (!move.captures() || (move.victim == move.to && variant_.assumes(plain_captures)));
    const bool is_safe = is_foreseen && !opens_a_route(move);
    if (is_foreseen && !is_safe && variant_.assumes(plain_checks)) return false;
    return rules_.make(board_, move, next) && (is_safe || !rules_.is_checked(next, board_.turn));
  }

  /// The square of the length of the longest legal move.
  int longest_move() {
    int longest = -1;
    Board next;
    rules_.any_move(board_, [&](const Move move) {
      const int length = rules_.length_of(board_, move);
      if (length < longest || !play(move, next)) return false;
      longest_movers_ = (length > longest ? 0 : longest_movers_) | bit(move.from);
      longest = length;
      return false;
    });
    return longest;
  }

 private:
  bool opens_a_route(const Move move) {
    const Color other = opponent(board_.turn);
    const Bitboard occupied = board_.occupied() ^ bit(move.from);
    if (move.from == king_) {
      for (const int from : Bits(danger_ ? 0 : board_.men_of(other)))
        danger_ = danger_.value_or(0) |
                  rules_.sight(variant_.gait(board_.kind_at(from), other), from, occupied).attacks;
      return has_bit(danger_.value_or(0), move.to);
    }
    for (const int from : Bits(suspects_ & ~bit(move.to))) {
      if (variant_.gait(board_.kind_at(from), other).attacks(from, king_, occupied | bit(move.to)))
        return true;
    }
    return false;
  }

  const Rules& rules_;
  const Variant& variant_;
  const Board& board_;
  int king_;
  /// The men whose plain moves are judged beforehand.
  Bitboard foreseen_ = 0;
  /// The other side's men that have the king in their range.
  Bitboard suspects_ = 0;
  /// What they all attack once the king is lifted.
  std::optional<Bitboard> danger_;
  Bitboard longest_movers_ = 0;
};

}  // namespace mansuba::fairy
