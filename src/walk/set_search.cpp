#include "walk/set_search.hpp"

#include <algorithm>
#include <limits>

#include "base/random.hpp"
#include "walk/region_flood.hpp"

namespace mansuba::walk {
namespace {

constexpr std::int64_t unpayable = std::numeric_limits<std::int64_t>::max() / 4;

class SetSearch {
 public:
  SetSearch(const Regions& regions, const Tariff& tariff, BestWalk& best, Meter& meter)
      : tariff_(tariff),
        best_(best),
        cheapest_first_(tariff.cheapest_first()),
        floods_{RegionFlood(regions, Regions::starts, Regions::goals, tariff.free(), meter),
                RegionFlood(regions, Regions::goals, Regions::starts, tariff.free(), meter)} {}

  /// Starts from all kinds and drops those that can be spared: the dearest first, then in other
  /// orders. False when not even all kinds make a walk.
  bool guess() {
    if (!floods_[0].would_arrive(tariff_.priced())) return false;
    std::vector<int> order(cheapest_first_.rbegin(), cheapest_first_.rend());
    Random random(1);
    for (int round = 0; round < 8; ++round, random.shuffle(order)) {
      Symbols kept = tariff_.priced();
      for (const int kind : order)
        kept ^= floods_[0].would_arrive(kept ^ bit(kind)) ? bit(kind) : 0;
      if (round == 0 || tariff_.total(kept) < best_.ceiling()) best_.offer(kept);
    }
    return true;
  }

  /// Offers every set within `limit` that could be best, and returns the least toll of any other.
  std::int64_t search_up_to(std::int64_t limit) {
    limit_ = limit;
    least_past_limit_ = unpayable;
    branch(0, 0, tariff_.priced());
    return least_past_limit_;
  }

 private:
  [[nodiscard]] std::int64_t cheapest(Symbols kinds) const {
    std::int64_t least = unpayable;
    for (const int kind : Bits(kinds)) least = std::min(least, tariff_.toll(kind));
    return least;
  }

  bool is_within_limit(std::int64_t toll) {
    if (toll <= std::min(limit_, best_.ceiling())) return true;
    least_past_limit_ = std::min(least_past_limit_, toll);
    return false;
  }

  /// Searches the sets that hold `paid` and otherwise only some of `choices`.
  void branch(Symbols paid, std::int64_t toll, Symbols choices) {
    if (floods_[0].has_arrived()) {
      best_.offer(paid);  // tolls are positive, so every larger set is worse
      return;
    }
    // A walk leaves both floods, so it pays for a kind on each border: one on both, or two.
    const Symbols here = floods_[0].border() & choices;
    const Symbols there = floods_[1].border() & choices;
    const std::int64_t both = cheapest(here) + cheapest(there);
    if (!is_within_limit(toll + std::min(cheapest(here & there), both))) return;
    Symbols candidates = std::popcount(here) <= std::popcount(there) ? here : there;
    if (!is_within_limit(toll + both)) candidates = here & there;
    if (has_room_for_many(toll, choices)) candidates = look_ahead(toll, choices, candidates);
    // Each branch gives up the kinds of the branches before it, so no set is met twice.
    for (const int kind : Bits(candidates)) {
      choices ^= bit(kind);
      if (!is_within_limit(toll + tariff_.toll(kind))) continue;
      const std::array marks{floods_[0].mark(), floods_[1].mark()};
      floods_[0].open(bit(kind));
      if (!floods_[0].has_arrived()) floods_[1].open(bit(kind));
      branch(paid | bit(kind), toll + tariff_.toll(kind), choices);
      floods_[0].undo(marks[0]);
      floods_[1].undo(marks[1]);
    }
  }

  /// Whether the search below is likely to cost more than flooding the whole grid.
  [[nodiscard]] bool has_room_for_many(std::int64_t toll, Symbols choices) const {
    constexpr int many = 6;
    int count = 0;
    for (auto kind = cheapest_first_.begin(); kind != cheapest_first_.end() && count < many;
         ++kind) {
      if (!has_bit(choices, *kind)) continue;
      toll += tariff_.toll(*kind);
      if (toll > limit_) break;
      ++count;
    }
    return count == many;
  }

  /// Narrows the candidates. If all affordable kinds together make no walk, no set of them does. If
  /// they need the dearest, so does every set of them.
  Symbols look_ahead(std::int64_t toll, Symbols choices, Symbols candidates) {
    Symbols affordable = 0;
    int dearest = 0;
    for (const int kind : cheapest_first_) {
      if (!has_bit(choices, kind) || !is_within_limit(toll + tariff_.toll(kind))) continue;
      affordable |= bit(kind);
      dearest = kind;
    }
    if (floods_[0].would_arrive(affordable & ~bit(dearest))) return candidates;
    return floods_[0].would_arrive(affordable) ? bit(dearest) : 0;
  }

  const Tariff& tariff_;
  BestWalk& best_;
  std::vector<int> cheapest_first_;
  std::array<RegionFlood, 2> floods_;
  std::int64_t limit_ = 0;
  std::int64_t least_past_limit_ = unpayable;
};

}  // namespace

void search_sets(const Regions& regions, const Tariff& tariff, BestWalk& best,
                 std::int64_t& lower_bound, Meter& meter) {
  SetSearch search(regions, tariff, best, meter);
  if (!search.guess()) return;
  // Rising limits give a proved lower bound at every moment, for a little repeated work.
  for (std::int64_t limit = 0;;) {
    const std::int64_t next = search.search_up_to(limit);
    const std::int64_t ceiling = std::min(best.ceiling(), tariff.total(tariff.priced()));
    if (limit >= ceiling || next > ceiling) return;
    meter.report_lower_bound(lower_bound = next);
    limit = std::min(ceiling, std::max(next, limit + ceiling / 12));
  }
}

}  // namespace mansuba::walk
