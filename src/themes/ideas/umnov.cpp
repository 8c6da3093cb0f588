// A man goes to the square that a man of the other side has just left.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines umnov(const Play& play) {
  return trace_with(play, [](const Trace& trace, std::size_t ply) {
    return ply > 0 && trace.mover(ply - 1) != trace.mover(ply) &&
           trace.role(ply - 1) != Role::king && trace.moves[ply].to == trace.moves[ply - 1].from;
  });
}

}  // namespace mansuba::themes
