// Three white men mate on one square, each after a defence of its own.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines mates_on_same_square(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  std::array<Bitboard, 64> men{};
  std::array<Lines, 64> lines;
  for (const Defence* defence : play.key->variations()) {
    const Move mate = defence->answers.front();
    if (has_bit(men[mate.to], mate.from)) continue;
    men[mate.to] |= bit(mate.from);
    lines[mate.to].push_back(play.key->line(*defence));
    if (lines[mate.to].size() == 3) return lines[mate.to];
  }
  return {};
}

}  // namespace mansuba::themes
