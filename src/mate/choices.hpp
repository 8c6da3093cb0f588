#pragma once

#include "mansuba/mate.hpp"
#include "search/node_index.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// Every quickest move in each position of a tree, which itself holds only one: its duals, and in
/// the position after a pass all the threats.
class Choices {
 public:
  /// Throws `OutOfBudget`.
  Choices(const Position& position, const Tree& tree, search::Searcher& searcher, Meter& meter);

  /// Sorted as UCI strings. `board` must be one of the tree's, with the attacker to move.
  [[nodiscard]] const std::vector<Move>& in(const chess::Board& board) const {
    return moves_.at({search::Key(board), 0});
  }

 private:
  void add(const chess::Board& board, const Tree& tree, search::Searcher& searcher, Meter& meter);

  search::StageMap<std::vector<Move>> moves_;
};

}  // namespace mansuba::mate
