#pragma once

#include "chess/board.hpp"
#include "mansuba/problem.hpp"

/// Moves as steps of a solution, in which the sides need not take turns.
namespace mansuba::chess {

/// `board` with the owner of the moving man to move, which in a series or a threat it may not be.
inline Board ready_for(const Board& board, Move move) {
  return has_bit(own_men(board), move.from) ? board : pass(board);
}

inline Board after(const Board& board, Move move) { return play(ready_for(board, move), move); }

problem::Sign sign_of(const Board& board);

/// All that a writer needs to know of a legal move.
problem::Step step_of(const Board& board, Move move, problem::NodeId next = problem::not_followed);

}  // namespace mansuba::chess
