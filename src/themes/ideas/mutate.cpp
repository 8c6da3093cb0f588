// Every black move has its mate ready, but White has no waiting move that keeps them all.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines mutate(const Play& play) {
  if (!play.is_mate_in(2) || !play.set || !play.key->threats.empty() ||
      chess::in_check<chess::Portable>(play.key->board))
    return {};
  Lines lines;
  for (const Defence& before : play.set->defences) {
    if (before.answers.empty()) return {};
    const Defence* now = play.key->defence(before.move);
    const auto is_set = [&before](Move mate) { return has(before.answers, mate); };
    if (now != nullptr && lines.empty() &&
        std::none_of(now->answers.begin(), now->answers.end(), is_set))
      lines = {play.set->line(before), play.key->line(*now)};
  }
  return lines;
}

}  // namespace mansuba::themes
