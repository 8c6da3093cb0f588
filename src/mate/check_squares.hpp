#pragma once

#include <algorithm>
#include <cstdlib>

#include "chess/attacks.hpp"

namespace mansuba::mate {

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

/// What one side's men attack, and the squares on which they could give a direct check.
template <class Cpu>
struct Activity {
  Activity(const chess::Board& board, Color side) {
    using namespace chess;
    const Bitboard occupied = occupied_squares(board);
    const Bitboard own = men_of(board, side);
    const CheckSquares<Cpu> check_squares(board, side);
    pushes = pushes_of_pawns(side, own & board.pawns, occupied);
    attacked = attacks_of_pawns(side, own & board.pawns);
    checks = pushes & check_squares.for_pawns();
    checkers = int{checks != 0};
    moves = Cpu::count(pushes);
    for (const int from : Bits(own & ~board.pawns & ~board.kings)) {
      const Bitboard attacks = piece_attacks<Cpu>(board, from, from, occupied);
      const Bitboard own_checks = attacks & check_squares.for_piece(board, from) & ~own;
      attacked |= attacks;
      checks |= own_checks;
      checkers += int{own_checks != 0};
      moves += Cpu::count(attacks & ~own);
    }
    without_king = attacked;
    attacked |= king_attacks(king_square(board, side));
  }

  chess::Bitboard attacked;
  chess::Bitboard without_king;
  chess::Bitboard pushes;
  chess::Bitboard checks;
  /// All pawns count as one.
  int checkers;
  /// Of all but the king, whether or not they are legal.
  int moves;
};

/// In pawns; 0 for a king or an empty square.
inline int value_on(const chess::Board& board, int square) {
  return int{has_bit(board.pawns, square)} +
         3 * int{has_bit(board.knights | board.diagonal, square)} +
         5 * int{has_bit(board.straight, square)};
}

/// The steps of a king between two squares.
inline int steps_between(int from, int to) {
  using namespace chess;
  return std::max(std::abs(file_of(from) - file_of(to)), std::abs(rank_of(from) - rank_of(to)));
}

}  // namespace mansuba::mate
