// A man goes straight back to the square that he last left.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines switchback(const Play& play) {
  return trace_with(play, [](const Trace& trace, std::size_t ply) {
    const Move move = trace.moves[ply];
    for (std::size_t earlier = ply; earlier-- > 0;) {
      if (trace.moves[earlier].to == move.from) return trace.moves[earlier].from == move.to;
    }
    return false;
  });
}

}  // namespace mansuba::themes
