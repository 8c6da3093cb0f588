// The key has three or more threats, and Black's moves single out each.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines fleck(const Play& play) {
  if (!play.is_mate_in(3) || play.key->threats.size() < 3) return {};
  std::vector<const Defence*> defences;
  for (const Defence& defence : play.key->defences) {
    if (defence.answers.size() == 1 && has(play.key->threats, defence.answers.front()))
      defences.push_back(&defence);
  }
  return with_different_answers(*play.key, defences, play.key->threats.size());
}

}  // namespace mansuba::themes
