// A black pawn on his first square makes all four of his moves.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines pickaninny(const Play& play) { return all_moves_of_one(play, play.black(), Role::pawn, 4); }

}  // namespace mansuba::themes
