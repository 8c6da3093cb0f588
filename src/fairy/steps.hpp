#pragma once

#include "fairy/rules.hpp"

namespace mansuba::fairy {

/// Whether the side to move is in check, mated or stalemated.
problem::Sign sign_of(const Rules& rules, const Board& board);

/// The legal moves, each once, in the order of their steps.
std::vector<Move> legal_moves(const Rules& rules, const Board& board);

/// All that a writer needs to know of a legal move.
problem::Step step_of(const Rules& rules, const Board& board, const Move& move,
                      problem::NodeId next);

/// A legal move as the library's users see it, and back.
mansuba::Move name_of(const Rules& rules, const Board& board, const Move& move);
Move move_named(const Rules& rules, const Board& board, mansuba::Move name);
/// The legal move that does what a step from another position does, if there is one.
std::optional<Move> move_like(const Rules& rules, const Board& board, const problem::Step& step);
/// In a series or a threat, that may not be the side to move.
Color mover_of(const Board& board, mansuba::Move name);

}  // namespace mansuba::fairy
