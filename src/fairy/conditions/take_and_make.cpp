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

const Rule take_and_make{.name = "Take&MakeChess",
                         .upsets = plain_captures | free_king_captures,
                         .arrivals = make_squares};

}  // namespace mansuba::fairy
