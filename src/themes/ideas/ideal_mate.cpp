// A mate is pure, and every man on the board takes part in it.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines ideal_mate(const Play& play) {
  for (const Trace& trace : play.traces) {
    const std::optional<Mate> mate =
        trace.is_idle || trace.has_threat ? std::nullopt : mate_of(trace);
    if (mate && mate->pure_cast() == chess::occupied_squares(mate->board)) return {trace.moves};
  }
  return {};
}

}  // namespace mansuba::themes
