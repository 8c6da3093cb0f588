// The king is mated along his first rank, shut in by his own men.
#include "themes/mate.hpp"

namespace mansuba::themes {

int back_rank_mate(const Mate& mate) {
  using namespace chess;
  const Bitboard rank = rank_squares(own_rank(mate.board.turn, 0));
  const Bitboard ahead = mate.field & ~rank;
  return unless((mate.checkers & rank) != 0) + 2 * unless(has_bit(rank, mate.king)) +
         std::popcount(ahead & ~mate.blocks);
}

}  // namespace mansuba::themes
