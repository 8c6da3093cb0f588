#pragma once

#include <array>
#include <utility>

#include "chess/attacks.hpp"

namespace mansuba::mate {

/// Moves as sets of target squares, so that many can be dropped at once. It starts with every legal
/// move but castling and en passant, and some that leave the king in check.
template <class Cpu>
class MoveSets {
 public:
  using Bitboard = chess::Bitboard;

  explicit MoveSets(const chess::Board& board) : turn_(board.turn) {
    using namespace chess;
    const Bitboard occupied = occupied_squares(board);
    const int king = king_square(board, turn_);
    const Color them = opponent(turn_);
    for (const int from : Bits(own_men(board) & ~board.pawns & ~board.kings)) {
      const Bitboard attacks = piece_attacks<Cpu>(board, from, from, occupied);
      guarded_ |= attacks;
      add(from, attacks & ~own_men(board));
    }
    guarded_ |= king_attacks(king) | attacks_of_pawns(turn_, own_men(board) & board.pawns);
    add(king, king_attacks(king) & ~own_men(board) & ~king_attacks(king_square(board, them)) &
                  ~attacks_of_pawns(them, enemy_men(board) & board.pawns));
    const Bitboard pawns = own_men(board) & board.pawns;
    const Bitboard pushes = pushes_of_pawns(turn_, pawns, occupied);
    pawn_targets_ = {pushes, westward(forward(turn_, pawns)) & enemy_men(board),
                     eastward(forward(turn_, pawns)) & enemy_men(board)};
    for (const Bitboard targets : pawn_targets_) count_ += Cpu::count(targets);
  }

  /// The four promotions on a square count as one.
  [[nodiscard]] int count() const { return count_; }
  /// Every square that the side to move attacks.
  [[nodiscard]] Bitboard guarded() const { return guarded_; }
  /// The men other than pawns that have moves.
  [[nodiscard]] Bitboard pieces() const { return pieces_; }

  void keep_for_piece(int from, Bitboard targets) {
    keep(piece_targets_[from], targets);
    pieces_ &= ~(Bitboard{piece_targets_[from] == 0} << from);
  }

  /// The pawns in `spared` keep all their moves.
  void keep_for_pawns(Bitboard targets, Bitboard spared) {
    using namespace chess;
    const Bitboard ahead = forward(turn_, spared);
    keep(pawn_targets_[0], targets | ahead | forward(turn_, ahead));
    keep(pawn_targets_[1], targets | westward(ahead));
    keep(pawn_targets_[2], targets | eastward(ahead));
  }

  /// Takes out one move. There must be one. A pawn promotes to a queen.
  Move take(const chess::Board& board) {
    using namespace chess;
    --count_;
    if (pieces_ != 0) {
      const int from = lowest_bit(pieces_);
      const int to = take_lowest(piece_targets_[from]);
      pieces_ ^= Bitboard{piece_targets_[from] == 0} << from;
      return make_move(from, to);
    }
    const int way = pawn_targets_[0] != 0 ? 0 : pawn_targets_[1] != 0 ? 1 : 2;
    const int to = take_lowest(pawn_targets_[way]);
    const int behind = to - pawn_step(turn_);
    const int pusher = has_bit(board.pawns, behind) ? behind : behind - pawn_step(turn_);
    return make_move(way == 0   ? pusher
                     : way == 1 ? behind + 1
                                : behind - 1,
                     to, has_bit(back_ranks, to) ? Role::queen : Role::none);
  }

 private:
  static int take_lowest(Bitboard& squares) {
    return lowest_bit(std::exchange(squares, squares & (squares - 1)));
  }

  void add(int from, Bitboard targets) {
    piece_targets_[from] = targets;
    pieces_ |= Bitboard{targets != 0} << from;
    count_ += Cpu::count(targets);
  }

  void keep(Bitboard& targets, Bitboard kept) {
    count_ -= Cpu::count(targets & ~kept);
    targets &= kept;
  }

  Color turn_;
  int count_ = 0;
  Bitboard guarded_ = 0;
  Bitboard pieces_ = 0;
  /// Pushes, and captures to the west and to the east.
  std::array<Bitboard, 3> pawn_targets_;
  std::array<Bitboard, 64> piece_targets_;  // set only for the mover's king and pieces
};

}  // namespace mansuba::mate
