#pragma once

#include "chess/legality.hpp"

/// Which rights the men allow. The board need not be a legal position.
namespace mansuba::chess {

inline Board board_with(const Setup& setup) {
  // Without a branch for each square, as a processor cannot foresee which are empty.
  Bitboard men = 0;
  for (int square = 0; square < 64; ++square)
    men |= Bitboard{setup.men[square].role != Role::none} << square;
  Board board;
  for (const int square : Bits(men)) {
    const auto is = [&](Role role) { return Bitboard{setup.men[square].role == role} << square; };
    board.sides[index_of(setup.men[square].color)] |= bit(square);
    board.pawns |= is(Role::pawn);
    board.knights |= is(Role::knight);
    board.diagonal |= is(Role::bishop) | is(Role::queen);
    board.straight |= is(Role::rook) | is(Role::queen);
    board.kings |= is(Role::king);
  }
  board.turn = setup.turn;
  return board;
}

inline bool can_keep_castling(const Board& board, int right) {
  const Bitboard own = board.sides[right / 2];
  return has_bit(own & board.kings, castlings[right].king_from) &&
         has_bit(own & men_with_role(board, Role::rook), castlings[right].rook_from);
}

inline bool was_just_passed(const Board& board, int square) {
  if (rank_of(square) != own_rank(board.turn, 5)) return false;
  const int step = pawn_step(board.turn);
  return has_bit(board.pawns & enemy_men(board), square - step) &&
         (occupied_squares(board) & (bit(square) | bit(square + step))) == 0;
}

/// Whether a pawn of the side to move attacks the square.
inline bool has_pawn_captor(const Board& board, int square) {
  return (pawn_attacks(opponent(board.turn), square) & board.pawns & own_men(board)) != 0;
}

}  // namespace mansuba::chess
