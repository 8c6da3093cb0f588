#pragma once

#include <vector>

#include "chess/board.hpp"

namespace mansuba::compose {

/// Whether each side's men are its first sixteen, or promoted from the pawns that it lacks.
bool could_arise_in_game(const std::vector<Piece>& men);

/// For a board of at most sixteen such men, with no rights. It errs towards false: the pawns have
/// come with captures to spare, no man is shut in or out by pawns that never moved, and two moves a
/// side can be taken back without giving back a man.
bool could_arise_in_game(const chess::Board& board);

}  // namespace mansuba::compose
