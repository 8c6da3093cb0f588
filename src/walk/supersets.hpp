#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "walk/tariff.hpp"

namespace mansuba::walk {

/// More than any set costs, and safe to add to.
inline constexpr std::int64_t unpayable = std::numeric_limits<std::int64_t>::max() / 4;

/// Lists the ways to add some of `choices` to a set so that it costs more than `floor` and at most
/// `limit`.
class Supersets {
 public:
  Supersets(const Tariff& tariff, std::span<const int> cheapest_first, Symbols choices,
            std::int64_t floor, std::int64_t limit)
      : floor_(floor), limit_(limit) {
    choices_[first_] = {0, unpayable, 0};  // ends every loop
    for (auto kind = cheapest_first.rbegin(); kind != cheapest_first.rend(); ++kind) {
      if (!has_bit(choices, *kind)) continue;
      const std::int64_t rest = choices_[first_].toll_of_rest + tariff.toll(*kind);
      choices_[--first_] = {bit(*kind), tariff.toll(*kind), rest};
    }
  }

  template <class Visit>
  void for_each(Symbols paid, std::int64_t toll, const Visit& visit) {
    extend(paid, toll, &choices_[first_], visit);
  }

  /// No superset that was left out for its cost is cheaper than this.
  [[nodiscard]] std::int64_t least_past_limit() const { return least_past_limit_; }

 private:
  /// A kind, its toll, and the toll of it and of all the dearer ones together.
  struct Choice {
    Symbols kind;
    std::int64_t toll;
    std::int64_t toll_of_rest;
  };

  template <class Visit>
  void extend(Symbols paid, std::int64_t toll, const Choice* choice, const Visit& visit) {
    const std::int64_t room = limit_ - toll;
    const std::int64_t needed = floor_ - toll;
    // First the kinds that leave room for another, and then those that can only come last.
    for (; choice->toll <= room && choice->toll + choice[1].toll <= room; ++choice) {
      if (choice->toll_of_rest <= needed) return;  // all that is left cannot pass the floor
      if (choice->toll > needed) visit(paid | choice->kind);
      extend(paid | choice->kind, toll + choice->toll, choice + 1, visit);
    }
    std::int64_t least_too_dear = choice->toll <= room ? choice->toll + choice[1].toll : unpayable;
    for (; choice->toll <= room; ++choice) {
      if (choice->toll > needed) visit(paid | choice->kind);
    }
    least_too_dear = std::min(least_too_dear, choice->toll);
    least_past_limit_ = std::min(least_past_limit_, toll + least_too_dear);
  }

  std::int64_t floor_;
  std::int64_t limit_;
  std::int64_t least_past_limit_ = unpayable;
  /// Cheapest first, and filled from the back.
  std::array<Choice, 64> choices_;
  std::size_t first_ = 63;
};

}  // namespace mansuba::walk
