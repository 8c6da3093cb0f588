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

constexpr Condition anticirce_condition{
    "AntiCirce", "anticirce anticircé", "",
    "The captor, even a king, is reborn on his own home square. If that is not empty, he cannot "
    "capture. This is type Calvet."};
const Rule anticirce = anticirce_named(anticirce_condition.name, send_captor_home<true>);

constexpr Condition anticirce_calvet_condition{
    "AntiCirce Calvet", "anticirce anticircé", "calvet typecalvet typcalvet",
    "As AntiCirce. A man may capture on his own home square."};
const Rule anticirce_calvet =
    anticirce_named(anticirce_calvet_condition.name, send_captor_home<true>);

constexpr Condition anticirce_cheylan_condition{
    "AntiCirce Cheylan", "anticirce anticircé", "cheylan typecheylan typcheylan",
    "As AntiCirce, but no man may capture on his own home square."};
const Rule anticirce_cheylan =
    anticirce_named(anticirce_cheylan_condition.name, send_captor_home<false>);

}  // namespace mansuba::fairy
