#pragma once

#include <vector>

#include "base/meter.hpp"
#include "endgame/table.hpp"
#include "search/node_index.hpp"

namespace mansuba::endgame {

/// The distances of positions with a right to castle, which no table holds. With at most four men
/// there are only some thousands before the right is lost, so they are listed and solved together.
class CastlingGraph {
 public:
  /// Throws what `tables` throws, and `OutOfBudget`.
  Distance distance(const chess::Board& board, TableReader& tables, Meter& meter);
  /// If an earlier call has come across the position.
  [[nodiscard]] std::optional<Distance> known(const chess::Board& board) const;

 private:
  search::StageMap<Distance> known_;
};

}  // namespace mansuba::endgame
