#pragma once

#include "endgame/oracle.hpp"
#include "problem/orthodox_rules.hpp"

namespace mansuba::problem {

/// A study, read from the endgame tables. The rules of fifty moves and of repetition do not apply.
class StudySearch final : public OrthodoxRules {
 public:
  /// The part must be orthodox.
  StudySearch(const Part& part, const Budget& budget, endgame::Tablebase* tablebase);

  Solution solve() override;
  bool succeeds(Place place, int plies) override;
  std::vector<Move> best_play(Place place, int plies) override;
  std::optional<bool> only_loses_time(std::span<const Place> line, Place other,
                                      bool matters) override;

 private:
  /// In the moves of the side that plays for mate: White in a win, and Black in a draw.
  endgame::Distance distance(const chess::Board& board);
  bool holds(const chess::Board& board);

  Color white_;
  Meter meter_;
  std::unique_ptr<endgame::Tablebase> own_tables_;
  endgame::Oracle oracle_;
};

}  // namespace mansuba::problem
