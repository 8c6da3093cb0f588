#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

/// A neutral man is reborn as the captor's opponent.
void bring_home(const Turn& turn, Color side) {
  const Token victim = turn.before.men[turn.move.victim];
  const int home = home_of(turn.rules.variant(), kind_of(victim), turn.move.victim, side);
  if (turn.board.men[home] != 0) return;
  for (int owner = 0; owner < 2; ++owner) {
    if (turn.before.kings[owner] == turn.move.victim)
      turn.board.kings[owner] = static_cast<Square>(home);
  }
  turn.put(home, victim, problem::Effect::Kind::rebirth);
}

template <bool RexInclusive>
bool rebear_at_home(const Turn& turn) {
  if (turn.move.captures() && (RexInclusive || !turn.before.is_royal(turn.move.victim)))
    bring_home(turn, opponent(turn.side()));
  return true;
}

bool rebear_abroad(const Turn& turn) {
  if (turn.move.captures()) bring_home(turn, turn.side());
  return true;
}

constexpr unsigned rebirth_upsets = plain_captures | local_captures | free_king_captures;

}  // namespace

constexpr Condition circe_condition{
    "Circe", "circe circé цирце", "",
    "A captured man is reborn on his home square, if that is empty."};
const Rule circe{.name = circe_condition.name,
                 .upsets = rebirth_upsets,
                 .effect = rebear_at_home<false>,
                 .rebears_victims = true};

constexpr Condition circe_rex_inclusive_condition{
    "Circe RexInclusive", "circe circé", "rexinclusive rexinclusiv rexinclusif rexincl ri",
    "As Circe, for kings too. A king is in check only while he could not be reborn."};
const Rule circe_rex_inclusive{.name = circe_rex_inclusive_condition.name,
                               .upsets = rebirth_upsets | plain_checks,
                               .effect = rebear_at_home<true>,
                               .rebears_victims = true,
                               .plays_checks = true};

constexpr Condition mirror_circe_condition{
    "MirrorCirce", "mirrorcirce spiegelcirce circemalefique circemirror circespiegel", "",
    "As Circe, but on the home square that he would have as a man of the other side."};
const Rule mirror_circe{.name = mirror_circe_condition.name,
                        .upsets = rebirth_upsets,
                        .effect = rebear_abroad,
                        .rebears_victims = true};

}  // namespace mansuba::fairy
