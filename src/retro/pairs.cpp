#include "retro/pairs.hpp"

#include "retro/sweep.hpp"

namespace mansuba::retro {

Pairs::Outcome Pairs::find(Routes& routes, search::NodeLimit& node_limit) {
  // Most strategies fall to a cheaper sweep: one that counts no lost moves, and so has a single
  // level, or a quick one.
  enum Round : std::uint8_t { uncounted, quick, full };
  const int levels = (routes.spare()[0] + 1) * (routes.spare()[1] + 1);
  for (int round = levels > 40 ? uncounted : levels > 4 ? quick : full;; ++round) {
    const std::size_t stations = routes.stations().size();
    const BySide top = round == uncounted ? BySide{} : routes.spare();
    if (stations > StationSet::most_stations ||
        2 * PairTable::bytes_for(stations, top) > most_bytes_)
      return Outcome::too_large;
    Sweep sweep(routes, round == quick ? Sweep::Care::quick : Sweep::Care::thorough, heeds_checks_,
                node_limit);
    backwards_.reset(stations, {}, true);
    if (!sweep.run(Sweep::Direction::forwards, top, forwards_, backwards_) ||
        !sweep.run(Sweep::Direction::backwards, top, backwards_, forwards_))
      return Outcome::refuted;
    const std::size_t made = std::count(sweep.made().begin(), sweep.made().end(), true);
    if (round >= full && 10 * made >= 9 * routes.links().size()) return Outcome::found;
    if (!routes.keep(sweep.made())) return Outcome::refuted;
  }
}

}  // namespace mansuba::retro
