#pragma once

#include "mansuba/problem.hpp"
#include "mate/mate_in_one.hpp"

/// The last move of any stipulation.
namespace mansuba::mate {

/// Whether the side to move is mated, or stalemated.
template <class Cpu>
bool is_goal(const chess::Board& board, problem::Goal goal) {
  if (goal == problem::Goal::mate) return chess::is_checkmate<Cpu>(board);
  return chess::count_moves<Cpu>(board) == 0 && !chess::in_check<Cpu>(board);
}

/// Where a move must end to give stalemate. A man that shares no line with its king cannot be
/// pinned, so it keeps a step unless it is taken or, as a pawn, blocked.
template <class Cpu>
chess::Bitboard stalemating_squares(const chess::Board& board) {
  using namespace chess;
  const Color them = opponent(board.turn);
  const int king = king_square(board, them);
  const Bitboard free = enemy_men(board) & ~(bishop_lines(king) | rook_lines(king) | bit(king));
  Bitboard squares = all_squares;
  for (const int from : Bits(free)) {
    const bool is_pawn = has_bit(board.pawns, from);
    const Bitboard steps =
        is_pawn ? forward(them, bit(from)) & ~occupied_squares(board)
                : piece_attacks<Cpu>(board, from, from, all_squares) & ~enemy_men(board);
    if (steps != 0) squares &= bit(from) | (is_pawn ? steps : 0);
  }
  // En passant and castling put a man on another square, or take one there.
  return board.en_passant != 0 || own_castling(board) != 0 ? all_squares : squares;
}

template <class Cpu>
bool has_goal_move(const chess::Board& board, problem::Goal goal, bool filters = true) {
  if (goal == problem::Goal::mate) return has_mate_in_one<Cpu>(board);
  return Cpu::run([&] {
    const chess::Bitboard squares = filters ? stalemating_squares<Cpu>(board) : chess::all_squares;
    if (squares == 0) return false;
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      if (has_bit(squares, move.to) && is_goal<Cpu>(chess::play(board, move), goal)) return true;
    }
    return false;
  });
}

/// Whether the side to move has moves, and each of them reaches the goal.
template <class Cpu>
bool must_reach_goal(const chess::Board& board, problem::Goal goal) {
  return Cpu::run([&] {
    const chess::MoveList moves = chess::legal_moves<Cpu>(board);
    for (const Move move : moves) {
      if (!is_goal<Cpu>(chess::play(board, move), goal)) return false;
    }
    return !moves.empty();
  });
}

}  // namespace mansuba::mate
