// Two mates of the set play or of a try answer other defences after the key.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines transferred_mates(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  const Phase& key = *play.key;
  for (const Phase* phase : play.phases()) {
    if (phase == &key || chess::in_check<chess::Portable>(phase->board)) continue;
    Moves transferred;
    Lines lines;
    for (const Defence* before : phase->variations()) {
      for (const Defence* now : key.variations()) {
        const Defence* same = phase->defence(now->move);
        const bool is_old =
            same != nullptr && same->is_variation() && same->answers == now->answers;
        if (now->answers != before->answers || is_old || has(transferred, now->answers.front()))
          continue;
        transferred.push_back(now->answers.front());
        lines.insert(lines.end(), {phase->line(*before), key.line(*now)});
      }
    }
    if (transferred.size() > 1) return lines;
  }
  return {};
}

}  // namespace mansuba::themes
