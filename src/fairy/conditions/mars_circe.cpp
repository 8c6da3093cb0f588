#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

void capture_from_home(const Variant& variant, Kind kind, Color side, std::vector<Route>& routes) {
  std::array<Bitboard, 64> lodgers{};
  for (int from = 0; from < 64; ++from) lodgers[home_of(variant, kind, from, side)] |= bit(from);
  std::vector<Route> changed;
  for (Route route : routes) {
    const int home = route.from;
    for (const int from : Bits(route.captures ? lodgers[home] : 0)) {
      // The captor has left his own square by then.
      if (has_bit(route.hurdles, from) || route.victim == from) continue;
      changed.push_back({(route.span | bit(home)) & ~bit(from), route.hurdles,
                         static_cast<Square>(from), route.to, route.victim, false, true});
    }
    route.captures = false;
    if (route.moves) changed.push_back(route);
  }
  routes = std::move(changed);
}

bool note_launch(const Turn& turn) {
  if (turn.journal == nullptr || !turn.move.captures()) return true;
  const int from = turn.move.from;
  const int home = home_of(turn.rules.variant(), turn.before.kind_at(from), from, turn.side());
  if (home != from)
    turn.journal->insert(turn.journal->begin(),
                         {static_cast<Square>(home), {}, problem::Effect::Kind::launch});
  return true;
}

}  // namespace

constexpr Condition mars_circe_condition{
    "MarsCirce", "marscirce circemartien", "",
    "To capture, a man first goes to his home square, which must be empty, and captures from "
    "there."};
const Rule mars_circe{.name = mars_circe_condition.name,
                      .upsets = free_king_captures,
                      .reshape = capture_from_home,
                      .effect = note_launch};

}  // namespace mansuba::fairy
