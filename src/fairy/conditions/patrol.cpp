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

const Rule patrol{.name = "Patrouille",
                  .upsets = plain_checks | plain_captures | free_king_captures,
                  .may_capture = is_guarded};

}  // namespace mansuba::fairy
