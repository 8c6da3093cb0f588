#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

Bitboard make_squares(const Rules& rules, const Board& board, const Move& take) {
  const Variant& variant = rules.variant();
  const Bitboard occupied = board.occupied() & ~bit(take.from) & ~bit(take.victim);
  const Gait& gait = variant.gait(board.kind_at(take.victim), opponent(board.turn));
  const Bitboard first_rank = chess::rank_squares(chess::own_rank(board.turn, 0));
  return rules.sight(gait, take.to, occupied).moves & ~occupied &
         ~(variant.is_pawn(board.kind_at(take.from)) ? first_rank : 0);
}

}  // namespace

constexpr Condition take_and_make_condition{
    "Take&MakeChess", "take&makechess take&make takeandmake take&makeschach take&makeechecs t&m",
    "",
    "After a capture the captor goes on with a non-capturing move of the man that he took. If "
    "there is none, he cannot capture. A pawn may not end on his first rank. Checks are as "
    "usual."};
const Rule take_and_make{.name = take_and_make_condition.name,
                         .upsets = plain_captures | free_king_captures,
                         .arrivals = make_squares};

}  // namespace mansuba::fairy
