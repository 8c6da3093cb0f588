#pragma once

#include "chess/generate.hpp"

/// Questions about single moves, answered without listing all moves.
namespace mansuba::chess {

/// Whether the side to move has a man that can make `move`, its king's safety aside. Castling is
/// tested in full. The squares may be any on the board.
template <class Cpu>
bool is_pseudo_legal(const Board& board, Move move) {
  const Bitboard own = own_men(board);
  const Bitboard occupied = occupied_squares(board);
  if (!has_bit(own, move.from) || has_bit(own, move.to)) return false;
  if (has_bit(board.pawns, move.from)) {
    const bool promotes = move.promotion >= Role::knight && move.promotion <= Role::queen;
    if (has_bit(back_ranks, move.to) ? !promotes : move.promotion != Role::none) return false;
    const Bitboard victims = occupied | (board.en_passant != 0 ? bit(board.en_passant) : 0);
    return has_bit(pushes_of_pawns(board.turn, bit(move.from), occupied) |
                       (pawn_attacks(board.turn, move.from) & victims),
                   move.to);
  }
  if (move.promotion != Role::none) return false;
  if (board.castling != 0 && is_castling(board, move)) {
    return has_bit(
        castling_targets(board, attacked_squares<Cpu>(board, opponent(board.turn), occupied)),
        move.to);
  }
  return has_bit(attacks_from<Cpu>(board, move.from, occupied), move.to);
}

template <class Cpu>
bool is_legal(const Board& board, Move move) {
  return is_pseudo_legal<Cpu>(board, move) && last_move_was_legal<Cpu>(play(board, move));
}

/// Whether a man other than the king can take the only checker or step into its line.
template <class Cpu>
bool can_parry(const Board& board, int king, int checker) {
  const Color us = board.turn;
  const Bitboard occupied = occupied_squares(board);
  // A pinned man stays on its pin's line, which meets the check's line only at the king.
  const Bitboard free =
      own_men(board) & ~board.kings & ~lone_blockers(board, king, enemy_men(board));
  if ((attackers_of<Cpu>(board, checker, us, occupied) & free) != 0) return true;
  const Bitboard gap = between(king, checker);
  for (const int square : Bits(gap)) {
    if ((attackers_of<Cpu>(board, square, us, occupied) & free & ~board.pawns) != 0) return true;
  }
  return (pushes_of_pawns(us, free & board.pawns, occupied) & gap) != 0;
}

template <class Cpu>
bool is_checkmate(const Board& board) {
  const Color them = opponent(board.turn);
  const int king = king_square(board, board.turn);
  const Bitboard without_king = occupied_squares(board) ^ bit(king);
  const Bitboard checkers = attackers_of<Cpu>(board, king, them, without_king);
  if (checkers == 0) return false;
  if (!has_several(checkers) && can_parry<Cpu>(board, king, lowest_bit(checkers))) return false;
  for (const int flight : Bits(king_attacks(king) & ~own_men(board))) {
    if (attackers_of<Cpu>(board, flight, them, without_king) == 0) return false;
  }
  return en_passant_captors<Cpu>(board) == 0;
}

}  // namespace mansuba::chess
