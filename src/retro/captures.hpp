#pragma once

#include <functional>
#include <vector>

#include "retro/fate.hpp"

namespace mansuba::retro {

/// Completes an open strategy in every way, by choosing for each missing man where he is taken, by
/// whom, and when among that man's captures. It gives up a choice once a side needs more moves than
/// it has, or its pawns need more captures than there are men left to take. By what `Cost`
/// promises, no later choice could mend either.
class CaptureChooser {
 public:
  /// Gets a strategy and what each man's fate costs, and says whether to go on.
  using Visit = std::function<bool(const Strategy&, const std::array<Cost, all_men>&)>;
  /// For each man, the squares that he may come to.
  using Ranges = std::array<Bitboard, all_men>;

  CaptureChooser(BySide moves, Terrain& terrain, std::function<void(int)> tick)
      : moves_(moves), terrain_(terrain), tick_(std::move(tick)) {}

  void choose(const Strategy& open, const Ranges& ranges, const Visit& visit);

 private:
  /// A missing man, and where each man of the other side may still take him.
  struct Victim {
    Man man;
    std::array<Bitboard, men_of_a_side> squares;
  };

  bool choose_among(std::vector<Victim> victims);
  /// Calls `fits` with the captor and the square of each affordable choice, while that is made.
  /// Stops when it says so.
  template <class Fits>
  bool for_each_choice(const Victim& victim, const Fits& fits);
  template <class Fits>
  bool for_each_place(Man captor, Man victim, const Fits& fits);
  /// Takes note of a change to a man's fate, and says whether his side can still afford all.
  bool recount(Man man);

  BySide moves_;
  Terrain& terrain_;
  std::function<void(int)> tick_;
  const Visit* visit_ = nullptr;
  Strategy strategy_;
  std::array<Cost, all_men> costs_{};
  std::array<Cost, 2> totals_{};
  /// How many victims are still to be given to each side.
  BySide captures_left_{};
};

}  // namespace mansuba::retro
