#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

bool is_reborn_on_last_rank(const Rules& rules, const Board& board, const Move& move) {
  const Kind victim = board.kind_at(move.victim);
  return has_bit(rules.variant().promotion_squares(victim, opponent(board.turn)), move.from);
}

bool change_places(const Turn& turn) {
  const Move& move = turn.move;
  if (!move.captures()) return true;
  const Token victim = turn.before.men[move.victim];
  turn.put(move.from, victim, problem::Effect::Kind::rebirth);
  if (move.victims_promotion != 0)
    turn.put(move.from, token_for(move.victims_promotion, sides_of(victim)),
             problem::Effect::Kind::new_role);
  return true;
}

}  // namespace

constexpr Condition pwc_condition{
    "PWC", "pwc platzwechselcirce platzwechsel circeechange", "",
    "A captured man is reborn on the square that his captor has left. A pawn that comes to his "
    "last rank is promoted, as the captor's side chooses."};
const Rule pwc{.name = pwc_condition.name,
               .upsets = plain_captures | local_captures | free_king_captures,
               .promotes_victim = is_reborn_on_last_rank,
               .effect = change_places,
               .rebears_victims = true};

}  // namespace mansuba::fairy
