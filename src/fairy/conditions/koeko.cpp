#include "chess/tables.hpp"
#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

bool ends_beside_a_man(const Turn& turn) {
  return (chess::king_attacks(turn.move.to) & turn.board.occupied()) != 0;
}

}  // namespace

constexpr Condition koeko_condition{
    "KoeKo", "koeko köko", "",
    "Every move, even the capture of a king, must end next to another man."};
const Rule koeko{.name = koeko_condition.name,
                 .upsets = plain_checks | free_quiet_moves | free_flights | free_king_captures,
                 .effect = ends_beside_a_man,
                 .plays_checks = true};

}  // namespace mansuba::fairy
