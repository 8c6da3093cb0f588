// A pawn goes all the way from his first square to promotion.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines excelsior(const Play& play) {
  return trace_with(play, [](const Trace& trace, std::size_t ply) {
    return trace.moves[ply].promotion != Role::none &&
           chess::rank_of(trace.home_of_mover(ply)) == chess::own_rank(trace.mover(ply), 1);
  });
}

}  // namespace mansuba::themes
