// A check is answered by a check, without taking the man that gave it.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines cross_check(const Play& play) {
  using namespace chess;
  return trace_with(play, [](const Trace& trace, std::size_t ply) {
    const Board& board = trace.boards[ply];
    const Bitboard checkers = checkers_of<Portable>(board, board.turn);
    const Board next = chess::play(board, trace.moves[ply]);
    return checkers != 0 && (checkers & ~own_men(next)) == 0 && in_check<Portable>(next);
  });
}

}  // namespace mansuba::themes
