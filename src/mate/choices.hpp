#pragma once

#include "mansuba/mate.hpp"
#include "mate/shortest.hpp"
#include "search/node_index.hpp"

namespace mansuba::mate {

/// Every quickest move in each position of a tree, which itself holds only one: its duals, and in
/// the position after a pass all the threats.
class Choices {
 public:
  /// Takes in the positions of a tree that starts from `board`. Throws `OutOfBudget` and
  /// `std::bad_alloc`.
  void add(const chess::Board& board, const Tree& tree, ShortestStrategy& strategy, Meter& meter,
           MemoryPool& memory);

  /// Sorted as UCI strings. `board` must be one of the tree's, with the attacker to move.
  [[nodiscard]] const std::vector<Move>& in(const chess::Board& board) const {
    return moves_.at({search::Key(board), 0});
  }

 private:
  search::StageMap<std::vector<Move>> moves_;
};

}  // namespace mansuba::mate
