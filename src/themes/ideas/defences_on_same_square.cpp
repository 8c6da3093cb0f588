// Three black moves to one square have three different answers.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines defences_on_same_square(const Play& play) {
  if (!play.is_mate_in(3)) return {};
  for (const Phase* phase : play.key_and_set()) {
    std::array<std::vector<const Defence*>, 64> by_square;
    for (const Defence& defence : phase->defences) {
      if (defence.answers.size() == 1 && (defence.parries() || phase->threats.size() > 1))
        by_square[defence.move.to].push_back(&defence);
    }
    for (const auto& defences : by_square) {
      if (Lines lines = with_different_answers(*phase, defences, 3); !lines.empty()) return lines;
    }
  }
  return {};
}

}  // namespace mansuba::themes
