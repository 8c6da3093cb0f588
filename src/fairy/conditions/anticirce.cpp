#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

template <bool MayCaptureAtHome>
bool send_captor_home(const Turn& turn) {
  if (!turn.move.captures()) return true;
  const int at = turn.move.to;
  const Token captor = turn.mover();
  const int home = home_of(turn.rules.variant(), kind_of(captor), turn.move.victim, turn.side());
  if (home == at ? !MayCaptureAtHome : turn.board.men[home] != 0) return false;
  turn.board.shift(at, home);
  turn.put(home, captor, problem::Effect::Kind::transfer, at);
  return true;
}

constexpr Rule anticirce_named(std::string_view name, bool (*effect)(const Turn&)) {
  return {.name = name,
          .upsets = plain_checks | plain_captures | local_captures | free_king_captures,
          .effect = effect,
          .plays_checks = true};
}

}  // namespace

const Rule anticirce = anticirce_named("AntiCirce", send_captor_home<true>);
const Rule anticirce_calvet = anticirce_named("AntiCirce Calvet", send_captor_home<true>);
const Rule anticirce_cheylan = anticirce_named("AntiCirce Cheylan", send_captor_home<false>);

}  // namespace mansuba::fairy
