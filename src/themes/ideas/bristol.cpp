// A piece clears a line for another of its side, which follows it over the square that it left.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines bristol(const Play& play) {
  using namespace chess;
  return trace_with(play, [](const Trace& trace, std::size_t ply) {
    const Move follower = trace.moves[ply];
    for (std::size_t earlier = 0; earlier < ply; ++earlier) {
      const Move leader = trace.moves[earlier];
      if (trace.mover(earlier) == trace.mover(ply) && !is_capture(trace.boards[earlier], leader) &&
          has_bit(between(follower.from, follower.to), leader.from) &&
          has_bit(between(leader.from, leader.to), follower.to) &&
          trace.home_of(follower.from, ply) == trace.home_of(follower.from, earlier) &&
          has_bit(own_men(trace.boards[earlier]), follower.from))
        return true;
    }
    return false;
  });
}

}  // namespace mansuba::themes
