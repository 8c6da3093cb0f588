// The queen mates from a square diagonally beside the king. His own men block the two squares that
// she does not reach.
#include "themes/mate.hpp"

namespace mansuba::themes {

int dovetail_mate(const Mate& mate) {
  using namespace chess;
  const Bitboard queen =
      mate.checkers & mate.mating(Role::queen) & mate.field & bishop_lines(mate.king);
  const Bitboard tail = queen == 0 ? 0 : mate.field & knight_attacks(lowest_bit(queen));
  return unless(std::popcount(mate.field) == 8) + unless(queen != 0) + 2 -
         std::popcount(tail & mate.blocks);
}

}  // namespace mansuba::themes
