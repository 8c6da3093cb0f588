// A white pawn on his first square makes all four of his moves.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines albino(const Play& play) { return all_moves_of_one(play, play.white, Role::pawn, 4); }

}  // namespace mansuba::themes
