#include "retro/outlook.hpp"

namespace mansuba::retro {

Outlook::Outlook(const Strategy& open, const Routes& routes, const PairTable& pairs,
                 Terrain& terrain) {
  for (const Station& station : routes.stations()) {
    const bool is_missing = station.square == Station::taken;
    ranges_[station.man] |= is_missing ? chess::all_squares : bit(station.square);
    missing_ |= is_missing ? 1U << station.man : 0;
  }
  BySide most = routes.spare();
  for (const Man man : Bits(missing_)) most[side_of(man)] += cost_of(open, man, terrain).moves;
  most_moves_.assign(most[0] + 1, -1);
  for (int white = 0; white <= most[0]; ++white) {
    int& black = most_moves_[white];
    while (black < most[1] &&
           pairs.holds_all({most[0] - white, most[1] - black - 1}, routes.starts()))
      ++black;
  }
}

bool Outlook::allows(const std::array<Cost, all_men>& costs) const {
  std::array<std::size_t, 2> moves{};
  for (const Man man : Bits(missing_)) moves[side_of(man)] += costs[man].moves;
  return missing_ == 0 ||
         (moves[0] < most_moves_.size() && static_cast<int>(moves[1]) <= most_moves_[moves[0]]);
}

}  // namespace mansuba::retro
