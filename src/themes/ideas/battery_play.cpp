// After the key, two different white moves give a discovered check.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines battery_play(const Play& play) {
  using namespace chess;
  if (!play.is_mate_in(3)) return {};
  Lines lines;
  Moves shots;
  for (const Trace& trace : play.traces) {
    for (std::size_t ply = 1; ply < trace.moves.size(); ++ply) {
      const Move move = trace.moves[ply];
      if (trace.mover(ply) != play.white || is_castling(trace.boards[ply], move) ||
          has(shots, move) ||
          (checkers_of<Portable>(trace.boards[ply + 1], play.black()) & ~bit(move.to)) == 0)
        continue;
      shots.push_back(move);
      lines.push_back(trace.moves);
      if (shots.size() == 2) return lines;
    }
  }
  return {};
}

}  // namespace mansuba::themes
