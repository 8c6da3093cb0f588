#pragma once

#include <tuple>

#include "walk/tariff.hpp"
#include "walk/tile_search.hpp"

namespace mansuba::walk {

/// Keeps the best walk over all the sets of kinds that it is offered.
class BestWalk {
 public:
  BestWalk(TileSearch& search, const Tariff& tariff, std::optional<Walk>& best)
      : search_(search), tariff_(tariff), best_(best) {}

  /// The most that a walk may pay and still be the best.
  [[nodiscard]] std::int64_t ceiling() const { return best_ ? best_->toll : tariff_.allowance(); }

  /// Finds the first shortest walk over `kinds`, and keeps it if it is the best so far. That is
  /// enough, since the best walk of all is the first shortest over one of the cheapest sets that
  /// join the ends. Returns false if the set has no walk, or only a longer one for the best toll.
  bool offer(Symbols kinds) {
    const bool ties = best_ && tariff_.total(kinds) == best_->toll;
    std::optional<Walk> walk = search_.shortest(
        kinds | tariff_.free(), ties ? best_->steps.size() : TileSearch::any_length);
    if (!walk) return false;
    walk->toll = tariff_.total(symbols_of(walk->paid));
    if (walk->toll <= ceiling() && (!best_ || rank_of(*walk) < rank_of(*best_)))
      best_ = std::move(walk);
    return true;
  }

 private:
  using Rank = std::tuple<std::int64_t, std::size_t, int, int, const std::vector<std::uint8_t>&>;

  static Rank rank_of(const Walk& walk) {
    return {walk.toll, walk.steps.size(), walk.start.row, walk.start.column, walk.steps};
  }

  TileSearch& search_;
  const Tariff& tariff_;
  std::optional<Walk>& best_;
};

}  // namespace mansuba::walk
