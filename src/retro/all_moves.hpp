#pragma once

#include "retro/scorer.hpp"
#include "retro/terrain.hpp"

namespace mansuba::retro {

/// Reports every game of so many plies to the diagram, by trying all moves. Where most moves are
/// captures this is quicker than listing the strategies, which are then as many as the games.
class AllMoves {
 public:
  AllMoves(const Board& diagram, Terrain& terrain, bool counts, const Setting& setting)
      : diagram_(diagram),
        terrain_(terrain),
        counts_(counts),
        setting_(setting),
        scorer_(setting) {}

  bool expand(const Board& board, int plies);

 private:
  bool may_arrive(const Board& board, int plies);
  int fewest_moves_to(const Board& board, int square, int captures);

  const Board& diagram_;
  Terrain& terrain_;
  bool counts_;
  const Setting& setting_;
  Scorer scorer_;
};

}  // namespace mansuba::retro
