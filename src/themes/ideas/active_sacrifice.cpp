// The key moves a man from where he could not be taken to where he can, and taking him is a
// defence.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines active_sacrifice(const Play& play) {
  using namespace chess;
  if (!play.key) return {};
  const Move key = play.key->first.front();
  for (const Move move : legal_moves<Portable>(pass(play.diagram))) {
    if (move.to == key.from) return {};
  }
  for (const Defence& defence : play.key->defences) {
    if (defence.parries() && !has_bit(men_of(defence.after, play.white), key.to))
      return {play.key->line(defence)};
  }
  return {};
}

}  // namespace mansuba::themes
