#include <functional>
#include <queue>
#include <utility>

#include "walk/set_search.hpp"

namespace mansuba::walk {

void try_sets_in_order(TileSearch& search, const Tariff& tariff, BestWalk& best,
                       std::int64_t& lower_bound, Meter& meter) {
  const std::vector<int> kinds = tariff.cheapest_first();
  // A set leads to two others: with the next kind added, and with it in place of the dearest one.
  // That reaches each set once, and never before a cheaper one.
  using Entry = std::tuple<std::int64_t, Symbols, std::size_t>;  // toll, set, next kind
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> sets;
  Reservation memory(meter);
  bool has_guessed = false;
  for (sets.emplace(0, 0, 0); !sets.empty(); memory.grow(3 * sizeof(Entry))) {
    const auto [toll, set, next] = sets.top();
    sets.pop();
    if (toll > best.ceiling()) return;
    // A search that ran out of memory may have proved more already.
    meter.report_lower_bound(lower_bound = std::max(lower_bound, toll));
    // A set that fails usually shuts one end in a small pocket. The first that does not is likely
    // to work, so its path is sought without flooding the whole grid first.
    std::optional<bool> connects = search.connects_nearby(set | tariff.free());
    if (!connects)
      connects = !std::exchange(has_guessed, true) || search.connects(set | tariff.free());
    if (*connects) best.offer(set);
    if (next == kinds.size()) continue;
    const Symbols larger = set | bit(kinds[next]);
    sets.emplace(tariff.total(larger), larger, next + 1);
    if (next > 0)
      sets.emplace(tariff.total(larger ^ bit(kinds[next - 1])), larger ^ bit(kinds[next - 1]),
                   next + 1);
  }
}

}  // namespace mansuba::walk
