#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

bool is_guarded(const Rules& rules, const Board& board, int square, Color side) {
  for (const int from : Bits(board.men_of(side))) {
    if (rules.attacks(board, board.kind_at(from), from, side, square)) return true;
  }
  return false;
}

}  // namespace

constexpr Condition patrol_condition{
    "Patrouille", "patrouille patrol patrolchess patrouilleschach", "",
    "A man captures and gives check only while one of his own side guards him."};
const Rule patrol{.name = patrol_condition.name,
                  .upsets = plain_checks | plain_captures | free_king_captures,
                  .may_capture = is_guarded};

}  // namespace mansuba::fairy
