#pragma once

#include "chess/attacks.hpp"

namespace mansuba::self {

/// Where the defender's men might land with mate, after any one move by an attacker who is not in
/// check. It does not hold for a move of the king, for en passant or for a double step that allows
/// it.
///
/// Sound because such a move empties one square and fills one. So a line opens only where a single
/// attacker's man stands in it, and at most one more flight of the king is blocked.
template <class Cpu>
class MatingMoves {
  using Bitboard = chess::Bitboard;

 public:
  explicit MatingMoves(const chess::Board& board)
      : board_(board),
        attackers_(chess::own_men(board)),
        defenders_(chess::enemy_men(board)),
        target_(chess::king_square(board, board.turn)),
        diagonal_checks_(past_one_attacker(Cpu::bishop_attacks, target_)),
        straight_checks_(past_one_attacker(Cpu::rook_attacks, target_)),
        discoverers_(find_discoverers()) {
    find_squares();
  }

  /// One that holds a defender's man counts only if the attacker takes that man.
  [[nodiscard]] Bitboard squares() const { return squares_; }
  [[nodiscard]] bool include_king_move() const { return include_king_move_; }
  /// The defender's men that might uncover a check.
  [[nodiscard]] Bitboard discoverers() const { return discoverers_; }

  /// From where the defender's piece on `from` might itself give check.
  [[nodiscard]] Bitboard checks_of(int from) const {
    return (if_has(board_.diagonal, from) & diagonal_checks_) |
           (if_has(board_.straight, from) & straight_checks_) |
           (if_has(board_.knights, from) & chess::knight_attacks(target_));
  }

 private:
  template <class Attacks>
  [[nodiscard]] Bitboard past_one_attacker(Attacks attacks, int square) const {
    const Bitboard occupied = attackers_ | defenders_;
    return attacks(square, occupied & ~(attacks(square, occupied) & attackers_));
  }

  [[nodiscard]] Bitboard find_discoverers() const {
    using namespace chess;
    Bitboard discoverers = 0;
    for (const int slider : Bits(defenders_ & ((bishop_lines(target_) & board_.diagonal) |
                                               (rook_lines(target_) & board_.straight)))) {
      const Bitboard line = between(target_, slider);
      if (!has_several(line & defenders_) && !has_several(line & attackers_))
        discoverers |= line & defenders_;
    }
    return discoverers;
  }

  void find_squares() {
    using namespace chess;
    // Castling can mate in too many ways to be worth a rule.
    if ((board_.castling & ~own_castling(board_)) != 0) {
      squares_ = all_squares;
      include_king_move_ = true;
      return;
    }
    const Color defender = opponent(board_.turn);
    const Bitboard pawns = defenders_ & board_.pawns;
    const auto pawn_moves = [&](Bitboard men) {
      return pushes_of_pawns(defender, men, defenders_) | attacks_of_pawns(defender, men);
    };
    // The flights that no man can guard from where it stands.
    Bitboard flights = king_attacks(target_) & ~attackers_ & ~attacks_of_pawns(defender, pawns);
    for (const int from : Bits(defenders_ & ~pawns)) flights &= ~chess::reach(board_, from, from);
    const auto closing = [&](Bitboard squares, auto guards) {
      if (!has_several(flights)) return squares;
      for (const int to : Bits(squares))
        squares ^= has_several(flights & ~guards(to)) ? bit(to) : 0;
      return squares;
    };

    squares_ = closing((pawn_moves(pawns) & (pawn_attacks(board_.turn, target_) | back_ranks)) |
                           pawn_moves(pawns & discoverers_),
                       [&](int to) {
                         return has_bit(back_ranks, to)
                                    ? bishop_lines(to) | rook_lines(to) | knight_attacks(to)
                                    : pawn_attacks(defender, to);
                       });
    for (const int from : Bits(defenders_ & ~pawns)) {
      Bitboard moves =
          chess::reach(board_, from, from) & (checks_of(from) | if_has(discoverers_, from));
      if (moves == 0) continue;
      if (has_bit(board_.diagonal | board_.straight, from))
        moves &= past_one_attacker(Cpu::bishop_attacks, from) |
                 past_one_attacker(Cpu::rook_attacks, from);
      moves = closing(moves, [&](int to) { return chess::reach(board_, from, to); });
      squares_ |= moves;
      include_king_move_ |= (moves & if_has(board_.kings, from)) != 0;
    }
  }

  const chess::Board& board_;
  Bitboard attackers_;
  Bitboard defenders_;
  /// The attacker's king.
  int target_;
  Bitboard diagonal_checks_;
  Bitboard straight_checks_;
  Bitboard discoverers_;
  Bitboard squares_ = 0;
  bool include_king_move_ = false;
};

}  // namespace mansuba::self
