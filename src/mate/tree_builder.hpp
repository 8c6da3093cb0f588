#pragma once

#include "mansuba/mate.hpp"
#include "mate/strategy.hpp"
#include "search/node_index.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// Draws one tree from a strategy. With a `threat_finder` it shows threats too. The tree counts
/// against `memory` from then on. Throws `OutOfBudget` and `std::bad_alloc`.
class TreeBuilder {
 public:
  TreeBuilder(Strategy& strategy, search::Searcher* threat_finder, Meter& meter, MemoryPool& memory)
      : strategy_(strategy), threat_finder_(threat_finder), meter_(meter), memory_(memory) {}

  /// Every defence to `key`, which mates within `moves`, and the answer to each.
  Tree after_key(const chess::Board& board, Move key, int moves) &&;
  /// The same for a side to move that gets mated within `moves`.
  std::vector<Variation> against(const chess::Board& board, int moves) &&;

 private:
  /// A part of the tree that is finished.
  struct Branch {
    const Tree* tree;
    std::size_t nodes;
  };

  void count(std::size_t nodes);
  void grow(Tree& tree, const chess::Board& board, Move move, int moves);
  void add_variations(Tree& tree, const chess::Board& attacked, int moves);
  void answer(Tree& tree, const chess::Board& board, int moves, Move threat);

  Strategy& strategy_;
  search::Searcher* threat_finder_;
  Meter& meter_;
  MemoryPool& memory_;
  std::size_t nodes_ = 0;
  /// By the position after the attack. Copying them shows quickly when a tree cannot fit.
  search::StageMap<Branch> branches_;
};

}  // namespace mansuba::mate
