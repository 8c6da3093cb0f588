#pragma once

#include <functional>

#include "retro/opening.hpp"

namespace mansuba::retro {

/// Gets the position before a move, and the move. Says whether to stop.
using TakenBack = std::function<bool(const Board& before, Move move)>;

/// Goes through the legal moves that can have led to `board`, those that take nothing first, and
/// says whether it was stopped. The board's rights hold: a king or rook that may castle has not
/// just moved, and a pawn that may be taken en passant has. The earlier position gets only those
/// further rights that its move needs.
bool any_last_move(const Board& board, const TakenBack& visit);

}  // namespace mansuba::retro
