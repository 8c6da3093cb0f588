#pragma once

#include "chess/board.hpp"
#include "chess/cpu.hpp"

namespace mansuba::chess {

/// The men of `color` that attack `square`, with sliders stopped by `occupied`.
template <class Cpu>
Bitboard attackers_of(const Board& board, int square, Color color, Bitboard occupied) {
  return men_of(board, color) &
         ((pawn_attacks(opponent(color), square) & board.pawns) |
          (knight_attacks(square) & board.knights) | (king_attacks(square) & board.kings) |
          (Cpu::bishop_attacks(square, occupied) & board.diagonal) |
          (Cpu::rook_attacks(square, occupied) & board.straight));
}

/// The men that give check to the king of `color`.
template <class Cpu>
Bitboard checkers_of(const Board& board, Color color) {
  return attackers_of<Cpu>(board, king_square(board, color), opponent(color),
                           occupied_squares(board));
}

template <class Cpu>
bool in_check(const Board& board) {
  return checkers_of<Cpu>(board, board.turn) != 0;
}

/// Whether the move that led to `board` left its own king safe.
template <class Cpu>
bool last_move_was_legal(const Board& board) {
  return checkers_of<Cpu>(board, opponent(board.turn)) == 0;
}

/// What the man on `square` attacks.
template <class Cpu>
Bitboard attacks_from(const Board& board, int square, Bitboard occupied) {
  if (has_bit(board.pawns, square)) {
    return pawn_attacks(has_bit(board.sides[0], square) ? Color::white : Color::black, square);
  }
  if (has_bit(board.knights, square)) return knight_attacks(square);
  if (has_bit(board.kings, square)) return king_attacks(square);
  return (has_bit(board.diagonal, square) ? Cpu::bishop_attacks(square, occupied) : 0) |
         (has_bit(board.straight, square) ? Cpu::rook_attacks(square, occupied) : 0);
}

/// What the bishop, rook or queen on `from` would attack from `square`.
template <class Cpu>
Bitboard slider_attacks(const Board& board, int from, int square, Bitboard occupied) {
  return (Cpu::bishop_attacks(square, occupied) & if_has(board.diagonal, from)) |
         (Cpu::rook_attacks(square, occupied) & if_has(board.straight, from));
}

/// What the knight, bishop, rook or queen on `from` would attack from `square`.
template <class Cpu>
Bitboard piece_attacks(const Board& board, int from, int square, Bitboard occupied) {
  return has_bit(board.knights, from) ? knight_attacks(square)
                                      : slider_attacks<Cpu>(board, from, square, occupied);
}

/// What the piece on `from` would attack from `square` on an empty board, which includes all that
/// it really would. Nothing for a pawn.
inline Bitboard reach(const Board& board, int from, int square) {
  return (bishop_lines(square) & if_has(board.diagonal, from)) |
         (rook_lines(square) & if_has(board.straight, from)) |
         (knight_attacks(square) & if_has(board.knights, from)) |
         (king_attacks(square) & if_has(board.kings, from));
}

/// Every square that one of `men`, who are of `color`, attacks.
template <class Cpu>
Bitboard attacks_of_men(const Board& board, Color color, Bitboard men, Bitboard occupied) {
  Bitboard attacked = attacks_of_pawns(color, men & board.pawns);
  for (const int from : Bits(men & board.kings)) attacked |= king_attacks(from);
  for (const int from : Bits(men & board.knights)) attacked |= knight_attacks(from);
  for (const int from : Bits(men & board.diagonal)) attacked |= Cpu::bishop_attacks(from, occupied);
  for (const int from : Bits(men & board.straight)) attacked |= Cpu::rook_attacks(from, occupied);
  return attacked;
}

/// Every square that a man of `color` attacks.
template <class Cpu>
Bitboard attacked_squares(const Board& board, Color color, Bitboard occupied) {
  return attacks_of_men<Cpu>(board, color, men_of(board, color), occupied);
}

/// The men, of either side, that stand alone between `square` and a slider among `sliders`.
inline Bitboard lone_blockers(const Board& board, int square, Bitboard sliders) {
  const Bitboard aimed =
      (bishop_lines(square) & board.diagonal) | (rook_lines(square) & board.straight);
  Bitboard blockers = 0;
  for (const int slider : Bits(aimed & sliders)) {
    const Bitboard in_the_way = between(square, slider) & occupied_squares(board);
    blockers |= has_several(in_the_way) ? 0 : in_the_way;
  }
  return blockers;
}

}  // namespace mansuba::chess
