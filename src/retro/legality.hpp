#pragma once

#include "retro/census.hpp"

namespace mansuba::retro {

/// A proof that no game reaches the board with its side to move and its rights. Without one the
/// position may still be illegal. docs/legality.md has the arguments.
Objection why_illegal(const Board& board);

/// The square that a pawn has just passed, if no other last move is possible and the side to move
/// has a pawn that attacks it. The board must have no such square yet.
std::optional<Square> proved_double_step(const Board& board);

}  // namespace mansuba::retro
