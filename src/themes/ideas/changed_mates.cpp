// Two defences are met by other mates in one phase than in another.
#include "themes/patterns.hpp"

namespace mansuba::themes {
namespace {

Lines two_changes(const Phase& one, const Phase& other) {
  const std::vector<const Defence*> changed = changed_between(one, other);
  for (const Defence* second : changed) {
    const Defence& first = *changed.front();
    const Defence& first_anew = *other.defence(first.move);
    const Defence& second_anew = *other.defence(second->move);
    if (first.answers != second->answers || first_anew.answers != second_anew.answers)
      return {one.line(first), one.line(*second), other.line(first_anew), other.line(second_anew)};
  }
  return {};
}

}  // namespace

Lines changed_mates(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  const std::vector<const Phase*> phases = play.phases();
  for (std::size_t later = phases.size(); later-- > 0;) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      Lines lines = two_changes(*phases[earlier], *phases[later]);
      if (!lines.empty()) return lines;
    }
  }
  return {};
}

}  // namespace mansuba::themes
