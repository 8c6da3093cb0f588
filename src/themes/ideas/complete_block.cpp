// Every black move in the diagram has its answer ready.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines complete_block(const Play& play) {
  if (!play.is_mate_in(3) || !play.set) return {};
  Lines lines;
  for (const Defence& defence : play.set->defences) {
    if (defence.answers.empty()) return {};
    const auto has_its_answer = [&defence](const Moves& line) {
      return has(defence.answers, line.back());
    };
    if (std::none_of(lines.begin(), lines.end(), has_its_answer))
      lines.push_back(play.set->line(defence));
  }
  return lines;
}

}  // namespace mansuba::themes
