// A black man steps beside his king, and the mate stands only because he is in the way there.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines self_block(const Play& play) {
  for (const Trace* trace : play.clean_traces()) {
    const std::optional<Mate> mate = mate_of(*trace);
    for (std::size_t ply = 0; mate && ply < trace->moves.size(); ++ply) {
      const int square = trace->moves[ply].to;
      if (trace->mover(ply) == mate->board.turn && has_bit(mate->blocks, square) &&
          mate->guards_of(square) == 0)
        return {trace->moves};
    }
  }
  return {};
}

}  // namespace mansuba::themes
