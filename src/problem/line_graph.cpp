#include "problem/line_graph.hpp"

#include <algorithm>

#include "chess/steps.hpp"

namespace mansuba::problem {

LineGraph::LineGraph(std::vector<Node>& nodes, Meter& meter)
    : nodes_(nodes), spare_bytes_(meter.spare_bytes() * 3 / 4) {
  meter.reserve(spare_bytes_);
}

NodeId LineGraph::add_root(int plies) {
  const std::lock_guard lock(mutex_);
  return add_node(plies);
}

NodeId LineGraph::add_step(NodeId from, const chess::Board& board, Move move, bool reaches_goal) {
  const std::lock_guard lock(mutex_);
  const NodeId next =
      reaches_goal ? goal_reached : node_for(chess::after(board, move), nodes_[from].plies - 1);
  std::vector<Step>& steps = nodes_[from].steps;
  const auto place = std::partition_point(steps.begin(), steps.end(), [=](const Step& other) {
    return other.move == move ? other.next > next : chess::in_uci_order(other.move, move);
  });
  if (place == steps.end() || place->move != move || place->next != next) {
    charge(2 * sizeof(Step));
    steps.insert(place, chess::step_of(board, move, next));
  }
  return next;
}

void LineGraph::add_line(NodeId root, chess::Board board, std::span<const Move> line,
                         bool reaches_goal) {
  for (const Move& move : line) {
    root = add_step(root, board, move, reaches_goal && &move == &line.back());
    board = chess::after(board, move);
  }
}

bool LineGraph::is_complete(NodeId id) {
  const std::lock_guard lock(mutex_);
  return is_complete_[id];
}

void LineGraph::mark_complete(NodeId id) {
  const std::lock_guard lock(mutex_);
  is_complete_[id] = true;
}

NodeId LineGraph::add_node(int plies) {
  charge(2 * sizeof(Node) + search::stage_entry_bytes);
  is_complete_.push_back(false);
  nodes_.push_back({.plies = plies});
  return static_cast<NodeId>(nodes_.size() - 1);
}

NodeId LineGraph::node_for(const chess::Board& board, int plies) {
  const search::Stage stage{search::Key(board), plies};
  const auto known = ids_.find(stage);
  return known != ids_.end() ? known->second : ids_[stage] = add_node(plies);
}

/// The meter is the calling thread's alone.
void LineGraph::charge(std::size_t bytes) {
  if (bytes > spare_bytes_) throw OutOfBudget{Shortage::memory};
  spare_bytes_ -= bytes;
}

}  // namespace mansuba::problem
