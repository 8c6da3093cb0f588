// A rook or queen mates along the edge. A knight guards two flights, and the king's own man blocks
// the one between them.
#include "themes/mate.hpp"

namespace mansuba::themes {

int anastasia_mate(const Mate& mate) {
  using namespace chess;
  int least = 4;
  for (const Bitboard edge : {a_file, h_file, rank_squares(0), rank_squares(7)}) {
    const Bitboard inner = mate.field & ~edge;
    if (!has_bit(edge, mate.king) || std::popcount(inner) != 3) continue;
    const Bitboard middle = inner & rook_lines(mate.king);
    const Bitboard corners = inner ^ middle;
    const Bitboard knights = mate.guards_of(lowest_bit(corners)) &
                             mate.guards_of(lowest_bit(corners & (corners - 1))) &
                             mate.mating(Role::knight);
    least = std::min(least, unless((mate.checkers & mate.board.straight & edge) != 0) +
                                unless((mate.blocks & middle) != 0) + unless(knights != 0));
  }
  return least;
}

}  // namespace mansuba::themes
