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

const Rule pwc{.name = "PWC",
               .upsets = plain_captures | local_captures | free_king_captures,
               .promotes_victim = is_reborn_on_last_rank,
               .effect = change_places,
               .rebears_victims = true};

}  // namespace mansuba::fairy
