#include "problem/line_graph.hpp"

#include <algorithm>

#include "mate/game.hpp"

namespace mansuba::problem {

LineGraph::LineGraph(std::vector<Node>& nodes, Meter& meter)
    : nodes_(nodes), spare_bytes_(meter.spare_bytes() * 3 / 4) {
  meter.reserve(spare_bytes_);
}

NodeId LineGraph::add_root(int plies) {
  const std::lock_guard lock(mutex_);
  return add_node(plies);
}

Step* LineGraph::make_room(std::vector<Step>& steps, Move move, NodeId next) {
  const auto place = std::partition_point(steps.begin(), steps.end(), [=](const Step& other) {
    return other.move == move ? other.next > next : chess::in_uci_order(other.move, move);
  });
  if (place != steps.end() && place->move == move && place->next == next) return nullptr;
  charge(2 * sizeof(Step));
  return &*steps.emplace(place);
}

void LineGraph::add_line(NodeId root, const chess::Board& board, std::span<const Move> line,
                         bool reaches_goal) {
  // A search gives one line after another with the same start, which need not be looked up again.
  const std::lock_guard lock(trail_mutex_);
  if (trail_.empty() || trail_.front().node != root) trail_ = {{chess::no_move, root, board}};
  std::size_t known = 0;
  while (known + 1 < std::min(line.size(), trail_.size()) && trail_[known + 1].move == line[known])
    ++known;
  trail_.resize(known + 1);
  for (const Move& move : line.subspan(known)) {
    const chess::Board before = chess::ready_for(trail_.back().board, move);
    const NodeId next = add_step(mate::Game(Goal::mate), trail_.back().node, before, move,
                                 reaches_goal && &move == &line.back());
    if (next != goal_reached) trail_.push_back({move, next, chess::play(before, move)});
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

NodeId LineGraph::node_for(const search::Stage& stage) {
  const auto known = ids_.find(stage);
  return known != ids_.end() ? known->second : ids_[stage] = add_node(stage.left);
}

/// The meter is the calling thread's alone.
void LineGraph::charge(std::size_t bytes) {
  if (bytes > spare_bytes_) throw OutOfBudget{Shortage::memory};
  spare_bytes_ -= bytes;
}

}  // namespace mansuba::problem
