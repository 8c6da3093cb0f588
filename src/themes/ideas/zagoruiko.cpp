// Two defences are met by other mates in each of three phases.
#include "themes/patterns.hpp"

namespace mansuba::themes {
namespace {

Lines changed_twice(const std::array<const Phase*, 3>& phases) {
  Moves moves;
  for (const Phase* phase : phases) {
    const Phase* next = phase == phases[0] ? phases[1] : phase == phases[1] ? phases[2] : phases[0];
    for (const Defence* defence : changed_between(*phase, *next)) moves.push_back(defence->move);
  }
  const auto always_changes = [&moves](Move move) {
    return std::count(moves.begin(), moves.end(), move) == 3;
  };
  for (const Move one : moves) {
    for (const Move other : moves) {
      Lines lines;
      for (const Phase* phase : phases) {
        if (!always_changes(one) || !always_changes(other)) break;
        const Lines both =
            with_different_answers(*phase, {phase->defence(one), phase->defence(other)}, 2);
        lines.insert(lines.end(), both.begin(), both.end());
      }
      if (lines.size() == 2 * phases.size()) return lines;
    }
  }
  return {};
}

}  // namespace

Lines zagoruiko(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  const std::vector<const Phase*> phases = play.phases();
  for (auto first = phases.begin(); first != phases.end(); ++first) {
    for (auto second = first + 1; second != phases.end(); ++second) {
      if (changed_between(**first, **second).size() < 2) continue;
      for (auto third = second + 1; third != phases.end(); ++third) {
        if (Lines lines = changed_twice({*first, *second, *third}); !lines.empty()) return lines;
      }
    }
  }
  return {};
}

}  // namespace mansuba::themes
