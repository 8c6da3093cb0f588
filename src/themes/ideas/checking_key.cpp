// The key gives check, and is not yet the mate.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines checking_key(const Play& play) {
  if (!play.key || play.stipulation.plies == 1) return {};
  return if_shown(chess::in_check<chess::Portable>(play.key->board), {play.key->first});
}

}  // namespace mansuba::themes
