#pragma once

#include "tour/changing/game.hpp"

namespace mansuba::tour {

/// Fills in why a puzzle that has been proved to have no route has none. With `looks_closer` it
/// spends a few milliseconds on trying all that White can do.
void explain(const Puzzle& puzzle, const Game& game, bool looks_closer, Result& result);

}  // namespace mansuba::tour
