#pragma once

#include "problem/engine.hpp"

namespace mansuba::problem {

/// What the searches of orthodox chess share: its moves, on bitboards.
class OrthodoxRules : public Search {
 public:
  [[nodiscard]] Sign sign(Place place) const override;
  [[nodiscard]] std::vector<Step> steps(Place place, Color mover,
                                        std::optional<Square> to) const override;
  [[nodiscard]] Step step(Place place, Move move) const override;
  Place after(Place place, Move move) override;

 protected:
  OrthodoxRules(const chess::Board& start, Budget budget, endgame::Tablebase* tablebase)
      : places_{start}, budget_(std::move(budget)), tablebase_(tablebase) {}

  /// Has the endgame tables make way for a search that does not draw on their memory.
  void make_room();

  std::vector<chess::Board> places_;
  Budget budget_;
  endgame::Tablebase* tablebase_;

 private:
  std::optional<MemoryPool> share_;
};

}  // namespace mansuba::problem
