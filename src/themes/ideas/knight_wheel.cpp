// One knight makes all eight of his moves.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines knight_wheel(const Play& play) {
  const Lines black = all_moves_of_one(play, play.black(), Role::knight, 8);
  return black.empty() ? all_moves_of_one(play, play.white, Role::knight, 8) : black;
}

}  // namespace mansuba::themes
