#include "walk/set_search.hpp"

#include <algorithm>
#include <limits>

#include "base/random.hpp"
#include "walk/region_flood.hpp"
#include "walk/sifter.hpp"
#include "walk/supersets.hpp"

namespace mansuba::walk {
namespace {

class SetSearch {
 public:
  SetSearch(const Regions& regions, const Tariff& tariff, BestWalk& best, Meter& meter,
            std::uint64_t nodes_before_sieve)
      : tariff_(tariff),
        best_(best),
        meter_(meter),
        round_{tariff},
        sifter_(regions, round_, best, meter),
        floods_{RegionFlood(regions, Regions::starts, Regions::goals, tariff.free(), meter),
                RegionFlood(regions, Regions::goals, Regions::starts, tariff.free(), meter)},
        nodes_before_sieve_(nodes_before_sieve) {}

  /// Starts from all kinds and drops those that can be spared: the dearest first, then in other
  /// orders. False when not even all kinds make a walk.
  bool guess() {
    if (!floods_[0].would_arrive(tariff_.priced())) return false;
    std::vector<int> order(round_.cheapest_first.rbegin(), round_.cheapest_first.rend());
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
    round_.floor = std::exchange(round_.limit, limit);
    least_past_limit_ = unpayable;
    branch(0, 0, tariff_.priced());
    sifter_.end_round();
    return least_past_limit_;
  }

 private:
  [[nodiscard]] std::int64_t cheapest(Symbols kinds) const {
    std::int64_t least = unpayable;
    for (const int kind : Bits(kinds)) least = std::min(least, tariff_.toll(kind));
    return least;
  }

  bool is_within_limit(std::int64_t toll) {
    if (toll <= std::min(round_.limit, best_.ceiling())) return true;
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
    if (meter_.nodes() >= nodes_before_sieve_ && sifter_.takes(toll, choices)) {
      least_past_limit_ = std::min(least_past_limit_, sifter_.sift(paid, toll, choices));
      return;
    }
    // Looking ahead floods the whole grid, which pays only above a large search.
    if (round_.most_affordable(toll, choices) >= 6)
      candidates = look_ahead(toll, choices, candidates);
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

  /// Narrows the candidates. If all affordable kinds together make no walk, no set of them does. If
  /// they need the dearest, so does every set of them.
  Symbols look_ahead(std::int64_t toll, Symbols choices, Symbols candidates) {
    Symbols affordable = 0;
    int dearest = 0;
    for (const int kind : round_.cheapest_first) {
      if (!has_bit(choices, kind) || !is_within_limit(toll + tariff_.toll(kind))) continue;
      affordable |= bit(kind);
      dearest = kind;
    }
    if (floods_[0].would_arrive(affordable & ~bit(dearest))) return candidates;
    return floods_[0].would_arrive(affordable) ? bit(dearest) : 0;
  }

  const Tariff& tariff_;
  BestWalk& best_;
  Meter& meter_;
  Round round_;
  Sifter sifter_;
  std::array<RegionFlood, 2> floods_;
  std::uint64_t nodes_before_sieve_;
  std::int64_t least_past_limit_ = unpayable;
};

}  // namespace

void search_sets(const Regions& regions, const Tariff& tariff, BestWalk& best,
                 std::int64_t& lower_bound, Meter& meter, std::uint64_t nodes_before_sieve) {
  SetSearch search(regions, tariff, best, meter, nodes_before_sieve);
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
