// A rook mates from beside a king in the corner. A knight on the king's diagonal guards him.
#include "themes/mate.hpp"

namespace mansuba::themes {

int arabian_mate(const Mate& mate) {
  using namespace chess;
  const Bitboard rook = mate.checkers & mate.mating(Role::rook) & mate.field;
  const Bitboard knights = mate.mating(Role::knight) & bishop_lines(mate.king);
  return unless(std::popcount(mate.field) == 3) + unless(rook != 0) + unless(knights != 0) +
         unless(rook != 0 && (mate.guards_of(lowest_bit(rook)) & knights) != 0);
}

}  // namespace mansuba::themes
