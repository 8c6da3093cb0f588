#pragma once

#include <mutex>
#include <span>

#include "problem/cooperative_play.hpp"
#include "search/node_index.hpp"

namespace mansuba::problem {

/// The graph of all solutions of help or series play, which any thread may add to. A step is added
/// only when it is known to be on a solution, so whenever the budget runs out, every way to the
/// goal is a true one.
class LineGraph {
 public:
  /// It reserves most of the memory that `meter` has left.
  LineGraph(std::vector<Node>& nodes, Meter& meter);

  NodeId add_root(int plies);
  /// Adds a move by the other side, or by the same one in a series, and gives the node after it.
  NodeId add_step(NodeId from, const chess::Board& board, Move move, bool reaches_goal);
  void add_line(NodeId root, chess::Board board, std::span<const Move> line, bool reaches_goal);

  /// Whether a node is marked as having all its steps.
  bool is_complete(NodeId id);
  void mark_complete(NodeId id);

 private:
  NodeId add_node(int plies);
  NodeId node_for(const chess::Board& board, int plies);
  void charge(std::size_t bytes);

  std::mutex mutex_;
  std::vector<Node>& nodes_;
  std::vector<bool> is_complete_;
  search::StageMap<NodeId> ids_;
  std::size_t spare_bytes_;
};

}  // namespace mansuba::problem
