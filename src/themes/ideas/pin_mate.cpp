// A mate stands only because a man who could parry it is pinned.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines pin_mate(const Play& play) {
  for (const Trace* trace : play.clean_traces()) {
    const std::optional<Mate> mate = mate_of(*trace);
    if (mate && mate->pinned_parriers() != 0) return {trace->moves};
  }
  return {};
}

}  // namespace mansuba::themes
