#include "walk/tradeoffs.hpp"

#include <algorithm>

namespace mansuba::walk {
namespace {

class TradeoffSearch {
 public:
  TradeoffSearch(TileSearch& search, const Tariff& tariff, const Walk& best)
      : search_(search), tariff_(tariff), front_{{best.toll, best.steps.size()}} {}

  /// Adds the walks that pay for all of `paid`, and otherwise only for some of `choices`.
  void branch(Symbols paid, Symbols choices) {
    const std::int64_t toll = tariff_.total(paid);
    if (toll > tariff_.allowance()) return;
    // Such a walk matters only if it is shorter than every known one that is no dearer.
    const std::optional<Walk> walk =
        search_.shortest(tariff_.free() | paid | choices, fewest_moves_for(toll) - 1);
    if (!walk) return;
    const Symbols used = symbols_of(walk->paid);
    add({tariff_.total(used), walk->steps.size()});
    // No walk here is shorter, so a better one is cheaper, and does without one of this walk's
    // kinds.
    for (const int kind : Bits(used & choices)) {
      choices ^= bit(kind);
      if (fewest_moves_for(tariff_.total(paid)) <= walk->steps.size()) return;
      branch(paid, choices);
      paid |= bit(kind);
    }
  }

  [[nodiscard]] const std::vector<Tradeoff>& front() const { return front_; }

 private:
  /// No walk pays less than the first pair does, so that pair counts for any toll.
  [[nodiscard]] std::size_t fewest_moves_for(std::int64_t toll) const {
    const auto dearer = std::find_if(front_.begin() + 1, front_.end(),
                                     [toll](const Tradeoff& pair) { return pair.toll > toll; });
    return std::prev(dearer)->moves;
  }

  void add(Tradeoff found) {
    if (found.toll > tariff_.allowance() || fewest_moves_for(found.toll) <= found.moves) return;
    std::erase_if(front_, [found](const Tradeoff& pair) {
      return pair.toll >= found.toll && pair.moves >= found.moves;
    });
    front_.insert(std::find_if(front_.begin(), front_.end(),
                               [found](const Tradeoff& pair) { return pair.toll > found.toll; }),
                  found);
  }

  TileSearch& search_;
  const Tariff& tariff_;
  std::vector<Tradeoff> front_;
};

}  // namespace

std::vector<Tradeoff> find_tradeoffs(TileSearch& search, const Tariff& tariff, const Walk& best) {
  TradeoffSearch tradeoffs(search, tariff, best);
  tradeoffs.branch(0, tariff.priced());
  return tradeoffs.front();
}

}  // namespace mansuba::walk
