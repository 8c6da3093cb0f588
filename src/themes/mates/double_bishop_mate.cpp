// Two bishops mate from one side of the king, on neighbouring diagonals.
#include "themes/mate.hpp"

namespace mansuba::themes {

int double_bishop_mate(const Mate& mate) { return mate.lack_of_two_bishops(false); }

}  // namespace mansuba::themes
