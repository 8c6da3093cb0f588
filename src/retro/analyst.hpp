#pragma once

#include "retro/deductions.hpp"
#include "retro/outlook.hpp"
#include "retro/scorer.hpp"

namespace mansuba::retro {

/// One thread's work on strategies.
class Analyst final : public search::Worker {
 public:
  /// Its tables take about `bytes`.
  Analyst(Meter* meter, const Board& diagram, std::size_t bytes, Deductions deductions);

  [[nodiscard]] Terrain& terrain() { return terrain_; }

  /// Whether an open strategy can be completed in at least so many ways.
  bool has_strategies(const Strategy& open, BySide moves, int count);
  /// Nothing if no strategy that completes this one has a game.
  std::optional<Outlook> look_ahead(const Strategy& open, BySide moves);

  /// Reports the games of a strategy and says so, unless that is too long a search for one thread.
  bool try_to_play(const Strategy& strategy, int plies, const Board* last_stop,
                   const search::LineFound& found);
  /// Says whether the strategy may have a game. Any threads may then `play` it.
  bool prepare(const Strategy& strategy, int plies);
  void play(int plies, const Setting& setting) const;

 private:
  bool find_pairs();

  Deductions deductions_;
  Terrain terrain_;
  Routes routes_;
  Pairs pairs_;
  bool has_pairs_ = false;
  search::Table table_;
};

}  // namespace mansuba::retro
