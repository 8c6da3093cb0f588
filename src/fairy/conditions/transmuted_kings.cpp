#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

Kinds kinds_that_check(const Rules& rules, const Board& board, int from, Color side) {
  const Color other = opponent(side);
  Kinds kinds = 0;
  for (const int checker : Bits(board.men_of(other))) {
    const Kind kind = board.kind_at(checker);
    kinds |= rules.attacks(board, kind, checker, other, from) ? bit(kind) : 0;
  }
  return kinds != 0 ? kinds : bit(board.kind_at(from));
}

Bitboard own_king(const Board& board, Color side) {
  return board.king_of(side) == no_square ? 0 : bit(board.king_of(side));
}

}  // namespace

// After a legal move its own king is not in check, and so attacks as himself.

constexpr Condition transmuted_kings_condition{
    "TransmutedKings",
    "transmutedkings transmutingkings transmutierendekoenige transmutierendekönige roistransmutes",
    "", "A king in check moves only as the men that give the check."};
const Rule transmuted_kings{.name = transmuted_kings_condition.name,
                            .upsets = own_routes | free_quiet_moves | free_flights,
                            .borrowers = own_king,
                            .walks = kinds_that_check};

}  // namespace mansuba::fairy
