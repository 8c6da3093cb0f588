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

template <class Cpu>
bool has_goal_move(const chess::Board& board, problem::Goal goal) {
  if (goal == problem::Goal::mate) return has_mate_in_one<Cpu>(board);
  return Cpu::run([&] {
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      if (is_goal<Cpu>(chess::play(board, move), goal)) return true;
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
