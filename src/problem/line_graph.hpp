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

  /// Makes it run out of memory after so many more bytes, and says how many it held back.
  std::size_t hold_back_all_but(std::size_t bytes) {
    const std::size_t held = spare_bytes_ - std::min(spare_bytes_, bytes);
    spare_bytes_ -= held;
    return held;
  }
  void release(std::size_t bytes) { spare_bytes_ += bytes; }

  NodeId add_root(int plies);
  /// Adds a move of the side to move, and gives the node after it.
  template <class Chess>
  NodeId add_step(const Chess& game, NodeId from, const typename Chess::Board& board,
                  const typename Chess::Move& move, bool reaches_goal) {
    const Move name = game.name(board, move);
    const std::lock_guard lock(mutex_);
    const NodeId next = reaches_goal
                            ? goal_reached
                            : node_for({game.key(game.play(board, move)), nodes_[from].plies - 1});
    if (Step* added = make_room(nodes_[from].steps, name, next))
      *added = game.step(board, move, next);
    return next;
  }
  /// In orthodox chess, with moves by either side.
  void add_line(NodeId root, const chess::Board& board, std::span<const Move> line,
                bool reaches_goal);

  /// Whether a node is marked as having all its steps.
  bool is_complete(NodeId id);
  void mark_complete(NodeId id);

 private:
  /// A move of the last line that was added, and where it led.
  struct Footprint {
    Move move;
    NodeId node;
    chess::Board board;
  };

  NodeId add_node(int plies);
  NodeId node_for(const search::Stage& stage);
  /// Null if the step is there already.
  Step* make_room(std::vector<Step>& steps, Move move, NodeId next);
  void charge(std::size_t bytes);

  std::mutex trail_mutex_;
  std::vector<Footprint> trail_;
  std::mutex mutex_;
  std::vector<Node>& nodes_;
  std::vector<bool> is_complete_;
  search::StageMap<NodeId> ids_;
  std::size_t spare_bytes_;
};

}  // namespace mansuba::problem
