#pragma once

#include "fairy/rules.hpp"

namespace mansuba::fairy {

/// What one side's men could do to the other's king with one move. Most moves cannot even check.
///
/// A check needs an open route. A move that empties one square and fills one changes only the
/// mover's own routes, those over these two squares, and those of men that borrow their moves. And
/// under `free_flights` the king can step to a square that is in no man's range.
class MatingNet {
 public:
  /// The king must be there, and not be neutral.
  MatingNet(const Rules& rules, const Board& board, Color side)
      : variant_(rules.variant()),
        board_(board),
        side_(side),
        king_(board.king_of(opponent(side))) {
    Bitboard suspects = 0;
    for (const int from : Bits(board.men_of(side))) {
      const Bitboard range = scope_of(from).range;
      twice_ |= once_ & range;
      once_ |= range;
      suspects |= if_has(range, king_) & bit(from);
    }
    for (const int from : Bits(suspects)) add_routes(board.kind_at(from), from);
    if (variant_.rule.borrowers != nullptr) add_borrowed_routes(rules);
    const Bitboard own_men = board.men_of(opponent(side)) & ~board.men_of(side);
    flights = variant_.flights_of(board.kind_at(king_), opponent(side), king_) &
              ~(variant_.assumes(free_king_captures) ? own_men : board.occupied());
  }

  /// Where the man on `from` might check, if he has become a `kind`.
  [[nodiscard]] Bitboard checking_squares(int from, Kind kind) const {
    return variant_.gait(kind, side_).at(king_).sources | hurdles_ | if_has(openers_, from);
  }
  /// Those of `squares` from which he leaves the king no flight.
  [[nodiscard]] Bitboard closing_squares(int from, Kind kind, Bitboard squares) const {
    const Gait& gait = variant_.gait(kind, side_);
    for (Bitboard left = flights & ~in_range_of_others(from); left != 0 && squares != 0;
         left &= left - 1)
      squares &= covering(gait, lowest_bit(left));
    return squares;
  }

  /// The squares on which one more man of the king's own might let him mate from one of `squares`:
  /// all if none is needed. This holds whichever routes are open by then.
  [[nodiscard]] Bitboard useful_blocks(int from, Kind kind, Bitboard squares) const {
    const Gait& gait = variant_.gait(kind, side_);
    const Bitboard others = in_range_of_others(from);
    Bitboard covers_all = squares & (gait.at(king_).sources | if_has(others, king_));
    Bitboard misses_one = covers_all;
    for (Bitboard left = flights & ~others; left != 0 && misses_one != 0; left &= left - 1) {
      const Bitboard covers = covering(gait, lowest_bit(left));
      misses_one = (misses_one & covers) | covers_all;
      covers_all &= covers;
    }
    if (covers_all != 0) return chess::all_squares;
    Bitboard blocks = 0;
    for (const int to : Bits(misses_one)) blocks |= flights & ~others & ~gait.at(to).range;
    return blocks;
  }

  /// The squares around the king that must be attacked.
  Bitboard flights = 0;
  /// The squares on which it depends whether the king is in check.
  Bitboard span = 0;

 private:
  [[nodiscard]] const Gait::Scope& scope_of(int from) const {
    return variant_.gait(board_.kind_at(from), side_).at(from);
  }
  [[nodiscard]] Bitboard in_range_of_others(int from) const {
    return twice_ | (once_ & ~scope_of(from).range);
  }
  /// From where a man keeps the king off a flight.
  [[nodiscard]] Bitboard covering(const Gait& gait, int flight) const {
    return gait.at(flight).sources | (variant_.assumes(free_king_captures) ? 0 : bit(flight));
  }

  void add_routes(Kind kind, int from) {
    const Bitboard occupied = board_.occupied();
    for (const Route& route : variant_.gait(kind, side_).captures(from, king_)) {
      const Bitboard in_the_way = occupied & route.span & ~route.hurdles;
      const Bitboard missing = route.hurdles & ~occupied;
      span |= route.span;
      if (has_several(in_the_way) || has_several(missing)) continue;
      // An open route that is no check under a condition may become one by any move.
      openers_ |= (in_the_way | missing) == 0 ? chess::all_squares : in_the_way;
      hurdles_ |= in_the_way == 0 ? missing : 0;
    }
  }

  void add_borrowed_routes(const Rules& rules) {
    const Rule& rule = variant_.rule;
    for (const int from : Bits(rule.borrowers(board_, side_))) {
      for (const int kind : Bits(rule.walks(rules, board_, from, side_)))
        add_routes(static_cast<Kind>(kind), from);
    }
    const Bitboard lending =
        rule.lending_squares != nullptr ? rule.lending_squares(board_, side_) : 0;
    openers_ |= lending;
    hurdles_ |= lending;
    span |= lending & board_.men_of(side_);
  }

  const Variant& variant_;
  const Board& board_;
  Color side_;
  int king_;
  /// The squares in the range of at least one man, and of two.
  Bitboard once_ = 0;
  Bitboard twice_ = 0;
  /// Any move of these men might open a route, and so might any move onto one of `hurdles_`.
  Bitboard openers_ = 0;
  Bitboard hurdles_ = 0;
};

}  // namespace mansuba::fairy
