// One first move has two threats, and two others have one of them each.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines barnes(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  const std::vector<const Phase*> phases = play.phases();
  for (const Phase* both : phases) {
    if (both->threats.size() != 2) continue;
    Lines lines;
    for (const Move threat : both->threats) {
      const auto single = std::find_if(phases.begin(), phases.end(), [threat](const Phase* phase) {
        return phase->threats == Moves{threat};
      });
      if (single != phases.end())
        lines.insert(lines.end(), {both->line(Moves{threat}), (*single)->line(Moves{threat})});
    }
    if (lines.size() == 4) return lines;
  }
  return {};
}

}  // namespace mansuba::themes
