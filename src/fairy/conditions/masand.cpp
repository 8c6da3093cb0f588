#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

bool recolor_all_in_sight(const Turn& turn) {
  const Board& board = turn.board;
  const int at = turn.move.to;
  if (!turn.rules.gives_check(board, at, turn.side())) return true;
  const Gait& gait = turn.rules.variant().gait(board.kind_at(at), turn.side());
  for (const int square :
       Bits(turn.rules.sight(gait, at, board.occupied()).attacks & board.occupied()))
    turn.recolor(square, problem::Effect::Kind::recoloring);
  return true;
}

}  // namespace

// Nothing changes unless the mover checks, so a move that looks like no check is none.

constexpr Condition masand_condition{
    "Masand", "masand", "",
    "When the man that moves gives check himself, all that he attacks or guards changes colour, "
    "except for royal and neutral men."};
const Rule masand{.name = masand_condition.name,
                  .upsets = fixed_colors | free_quiet_moves | free_flights | free_king_captures,
                  .effect = recolor_all_in_sight};

}  // namespace mansuba::fairy
