// The two threats of a try come back as mates after defences to the key.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines rudenko(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  for (const Phase& attempt : play.tries) {
    if (attempt.threats.size() != 2) continue;
    std::vector<const Defence*> defences = play.key->variations();
    std::erase_if(defences, [&attempt](const Defence* one) {
      return !has(attempt.threats, one->answers.front());
    });
    Lines lines = with_different_answers(*play.key, defences, 2);
    if (lines.empty()) continue;
    lines.insert(lines.begin(), {attempt.line(Moves{attempt.threats[0]}),
                                 attempt.line(Moves{attempt.threats[1]})});
    return lines;
  }
  return {};
}

}  // namespace mansuba::themes
