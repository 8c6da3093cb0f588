// Two bishops mate from the two sides of the king, on crossing diagonals.
#include "themes/mate.hpp"

namespace mansuba::themes {

int boden_mate(const Mate& mate) { return mate.lack_of_two_bishops(true); }

}  // namespace mansuba::themes
