#pragma once

#include "chess/generate.hpp"

namespace mansuba::self {

/// Lists the attacker's last moves in a selfmate, without most of those that leave the defender a
/// move that is not even a check.
///
/// Call a defender's move idle when its man cannot be pinned, has no square to pass over, and gives
/// no check whatever else stands on the board. An attack that is no check and no king's move leaves
/// it legal and no check, unless it takes the man or, for a pawn, lands in front of it. En passant,
/// which empties a third square, and promotions are always listed.
template <class Cpu>
class LastAttacks {
 public:
  LastAttacks(const chess::Board& board, chess::MoveList& moves)
      : board_(board),
        moves_(moves),
        king_(chess::king_square(board, opponent(board.turn))),
        spoilers_(find_spoilers()),
        discoverers_(chess::lone_blockers(board, king_, chess::own_men(board))),
        diagonal_checks_(Cpu::bishop_attacks(king_, chess::occupied_squares(board))),
        straight_checks_(Cpu::rook_attacks(king_, chess::occupied_squares(board))) {
    chess::generate_moves<Cpu>(board, *this);
  }

  /// The generator gives en passant here too.
  void add_piece_moves(int from, chess::Bitboard targets) {
    const auto if_in = [from](chess::Bitboard men) { return -((men >> from) & 1); };
    moves_.add_piece_moves(
        from, targets & (spoilers_ | if_in(discoverers_ | board_.kings | board_.pawns) |
                         (if_in(board_.knights) & chess::knight_attacks(king_)) |
                         (if_in(board_.diagonal) & diagonal_checks_) |
                         (if_in(board_.straight) & straight_checks_)));
  }

  void add_pawn_moves(int step, chess::Bitboard targets) {
    const chess::Bitboard discoveries = step > 0 ? discoverers_ << step : discoverers_ >> -step;
    moves_.add_pawn_moves(step, targets & (spoilers_ | discoveries | chess::back_ranks |
                                           chess::pawn_attacks(opponent(board_.turn), king_)));
  }

 private:
  /// The squares on which an attack could end every idle move at once.
  [[nodiscard]] chess::Bitboard find_spoilers() const {
    using namespace chess;
    const Color defender = opponent(board_.turn);
    const Bitboard defenders = enemy_men(board_);
    const int target = king_square(board_, board_.turn);
    Bitboard spoilers = all_squares;
    for (const int from : Bits(defenders & ~board_.kings & ~battery_lines(target))) {
      if (may_be_pinned(from)) continue;
      if (has_bit(board_.pawns, from)) {
        const Bitboard push = forward(defender, bit(from)) & ~occupied_squares(board_) &
                              ~back_ranks & ~pawn_attacks(board_.turn, target);
        if (push != 0) spoilers &= bit(from) | push;
      } else if ((idle_steps(from, target) & ~defenders & ~bit(target)) != 0) {
        spoilers &= bit(from);
      }
      if (spoilers == 0) break;
    }
    return spoilers;
  }

  /// Where a defender's man could uncover a check.
  [[nodiscard]] chess::Bitboard battery_lines(int target) const {
    using namespace chess;
    Bitboard lines = 0;
    for (const int slider : Bits(enemy_men(board_) & ((bishop_lines(target) & board_.diagonal) |
                                                      (rook_lines(target) & board_.straight))))
      lines |= between(target, slider);
    return lines;
  }

  /// A man of its own side in between prevents a pin, and so does whatever takes that man.
  [[nodiscard]] bool may_be_pinned(int from) const {
    return chess::line_through(king_, from) != 0 &&
           (chess::between(king_, from) & chess::enemy_men(board_)) == 0;
  }

  /// The shortest moves of a piece to squares from which it cannot attack `target`.
  [[nodiscard]] chess::Bitboard idle_steps(int from, int target) const {
    using namespace chess;
    if (has_bit(board_.knights, from)) return knight_attacks(from) & ~knight_attacks(target);
    const auto lines = [&](int square) {
      return (has_bit(board_.diagonal, from) ? bishop_lines(square) : 0) |
             (has_bit(board_.straight, from) ? rook_lines(square) : 0);
    };
    return king_attacks(from) & lines(from) & ~lines(target);
  }

  const chess::Board& board_;
  chess::MoveList& moves_;
  /// The defender's.
  int king_;
  chess::Bitboard spoilers_;
  chess::Bitboard discoverers_;
  chess::Bitboard diagonal_checks_;
  chess::Bitboard straight_checks_;
};

}  // namespace mansuba::self
