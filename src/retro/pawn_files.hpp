#pragma once

#include "retro/census.hpp"

namespace mansuba::retro {

/// Looks at a game as only the order of the pawns on each file, which changes with captures alone:
/// a pawn takes a pawn or an officer on the next file, or an officer takes a pawn. A pawn that
/// promotes stays in the list, at its end. Every game has such a history, so if none leads to the
/// diagram's files and promotions, with no more captures than men are missing, there is no game.
///
/// It takes its steps from `steps`, and has no objection once those are spent.
Objection trace_pawn_files(const Board& board, const Terrain& terrain,
                           const std::array<Census, 2>& sides, int& steps);

/// The pawns that stand ahead of one of the other side's on their file.
int crossed_pawns(const Board& board);

}  // namespace mansuba::retro
