// A pawn becomes something less than a queen, where a queen would not do the same.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines underpromotion(const Play& play) {
  return trace_with(play, [&play](const Trace& trace, std::size_t ply) {
    Moves with_queen = trace.moves;
    with_queen[ply].promotion = Role::queen;
    const auto is_it = [&with_queen](const Trace& other) { return other.moves == with_queen; };
    const bool is_other_key = ply == 0 && has(play.keys, with_queen.front());
    return trace.moves[ply].promotion != Role::none && !is_other_key &&
           std::none_of(play.traces.begin(), play.traces.end(), is_it);
  });
}

}  // namespace mansuba::themes
