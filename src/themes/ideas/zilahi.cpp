// Of two white men, each is taken in the line in which the other mates.
#include "themes/patterns.hpp"

namespace mansuba::themes {
namespace {

/// By their squares at the start.
struct Parts {
  Bitboard mating = 0;
  Bitboard taken = 0;
};

Parts parts_in(const Trace& trace, Color white) {
  Parts parts;
  for (std::size_t ply = 0; ply < trace.moves.size(); ++ply) {
    const int square = trace.moves[ply].to;
    if (has_bit(chess::men_of(trace.boards[ply], white), square))
      parts.taken |= bit(trace.home_of(square, ply));
  }
  for (const int checker :
       Bits(chess::checkers_of<chess::Portable>(trace.boards.back(), opponent(white))))
    parts.mating |= bit(trace.home_of(checker, trace.moves.size()));
  return parts;
}

}  // namespace

Lines zilahi(const Play& play) {
  const std::vector<const Trace*> traces = play.clean_traces();
  for (const Trace* one : traces) {
    const Parts first = parts_in(*one, play.white);
    if (first.taken == 0) continue;
    for (const Trace* other : traces) {
      const Parts second = parts_in(*other, play.white);
      if ((first.mating & second.taken) != 0 && (second.mating & first.taken) != 0)
        return {one->moves, other->moves};
    }
  }
  return {};
}

}  // namespace mansuba::themes
