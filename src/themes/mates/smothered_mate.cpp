// A knight mates a king whose own men stand on all the squares beside him.
#include "themes/mate.hpp"

namespace mansuba::themes {

int smothered_mate(const Mate& mate) {
  return 2 * unless(mate.is_checked_by(Role::knight)) + std::popcount(mate.field & ~mate.blocks);
}

}  // namespace mansuba::themes
