#pragma once

#include <algorithm>

#include "search/ordering.hpp"

/// Guesses which defence will be cheapest to prove good enough. The guess depends on the position
/// alone: if similar positions get the same defence, lines that differ only in the order of the
/// attacker's moves transpose, and the table has them. Favouring the defence that held last gains
/// nothing, nor does a search of two plies; counting the king's flights costs nodes.
namespace mansuba::mate {

/// Eight times the binary logarithm of a positive number, to within one.
constexpr int eighths_of_log(unsigned number) {
  const int whole = 31 - __builtin_clz(number);
  return 8 * whole + static_cast<int>((number << 3 >> whole) & 7);
}

/// The squares from which the men of one side would attack the other's king.
template <class Cpu>
class CheckSquares {
 public:
  CheckSquares(const chess::Board& board, Color checking)
      : king_(chess::king_square(board, opponent(checking))),
        pawn_(chess::pawn_attacks(opponent(checking), king_)),
        diagonal_(Cpu::bishop_attacks(king_, chess::occupied_squares(board))),
        straight_(Cpu::rook_attacks(king_, chess::occupied_squares(board))) {}

  [[nodiscard]] chess::Bitboard for_piece(const chess::Board& board, int from) const {
    return (diagonal_ & if_has(board.diagonal, from)) | (straight_ & if_has(board.straight, from)) |
           (chess::knight_attacks(king_) & if_has(board.knights, from));
  }
  /// On the last rank, as queens.
  [[nodiscard]] chess::Bitboard for_pawns() const {
    return pawn_ | ((diagonal_ | straight_) & chess::back_ranks);
  }
  /// Discovered checks are missed.
  [[nodiscard]] bool include(const chess::Board& board, Move move) const {
    if (move.promotion == Role::knight) return has_bit(chess::knight_attacks(king_), move.to);
    if (move.promotion != Role::none && move.promotion != Role::queen) return false;
    return has_bit(for_piece(board, move.from) | (for_pawns() & if_has(board.pawns, move.from)),
                   move.to);
  }

 private:
  int king_;
  chess::Bitboard pawn_;
  chess::Bitboard diagonal_;
  chess::Bitboard straight_;
};

/// In pawns; 0 for a king or an empty square.
inline int value_on(const chess::Board& board, int square) {
  return int{has_bit(board.pawns, square)} +
         3 * int{has_bit(board.knights | board.diagonal, square)} +
         5 * int{has_bit(board.straight, square)};
}

/// A cheap order, for which no move is made: checks, captures, then the king's moves.
template <class Cpu>
void rank_at_a_glance(const chess::Board& board, search::RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    const CheckSquares<Cpu> checks(board, board.turn);
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      ranked.push_back(move, -20 * int{checks.include(board, move)} - 2 * value_on(board, move.to) -
                                 4 * int{has_bit(board.kings, move.from)} -
                                 5 * int{move.promotion == Role::queen});
    }
  });
}

/// The check that leaves the fewest replies, or `no_move`.
template <class Cpu>
Move best_check(const chess::Board& board) {
  return Cpu::run([&] {
    const CheckSquares<Cpu> checks(board, board.turn);
    search::RankedMove best{chess::no_move, chess::max_moves * 8};
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      if (!checks.include(board, move)) continue;
      const int cost =
          3 * chess::count_moves<Cpu>(chess::play(board, move)) - value_on(board, move.to);
      if (cost < best.cost) best = {move, cost};
    }
    return best.move;
  });
}

/// Roughly eight times the logarithm of the work to show that `defence` holds. That work grows with
/// the moves that are left to the attacker, now and later, so a check to come is worth nearly as
/// much as a check. The weights were fitted to the measured work of 100,000 defences, then tuned.
template <class Cpu>
int cost_of_defence(const chess::Board& board, Move defence) {
  using namespace chess;
  const Color us = board.turn;
  const Board next = play(board, defence);
  const Bitboard occupied = occupied_squares(next);
  const Bitboard own = men_of(next, us);
  const CheckSquares<Cpu> check_squares(next, us);
  Bitboard attacked = attacks_of_pawns(us, own & next.pawns) | king_attacks(king_square(next, us));
  Bitboard checks = pushes_of_pawns(us, own & next.pawns, occupied) & check_squares.for_pawns();
  for (const int from : Bits(own & ~next.pawns & ~next.kings)) {
    const Bitboard attacks = piece_attacks<Cpu>(next, from, from, occupied);
    attacked |= attacks;
    checks |= attacks & check_squares.for_piece(next, from) & ~own;
  }
  const bool gives_check = has_bit(attacked, king_square(next, next.turn));
  const bool can_be_taken = attackers_of<Cpu>(next, defence.to, next.turn, occupied) != 0;

  int cost = (18 * eighths_of_log(1 + count_moves<Cpu>(next)) -
              6 * eighths_of_log(1 + Cpu::count(attacked & ~own))) /
             8;
  cost -= 2 * value_on(board, defence.to);
  if (gives_check) cost -= can_be_taken ? 11 : 16;
  if (checks != 0) cost -= (gives_check ? 7 : 15) + 2 * std::min(Cpu::count(checks), 4);
  if (can_be_taken && !has_bit(attacked, defence.to)) cost += value_on(next, defence.to);
  if (defence.promotion == Role::queen) cost -= 5;
  if (has_bit(next.pawns & rank_squares(own_rank(us, 6)), defence.to)) cost -= 3;
  return cost;
}

template <class Cpu>
void rank_by_cost(const chess::Board& board, search::RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    for (const Move move : chess::legal_moves<Cpu>(board))
      ranked.push_back(move, cost_of_defence<Cpu>(board, move));
  });
}

}  // namespace mansuba::mate
