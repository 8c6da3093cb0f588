#include "mate/proof_graph.hpp"

#include "mansuba/mate.hpp"

namespace mansuba::mate {

void ProofGraph::expand(Id id, std::span<const Edge> edges) {
  Node& node = nodes_[id];
  node.first_edge = edges_.size();
  for (const Edge& added : edges) edges_.add(added);
  node.edges_end = edges_.size();
  node.is_expanded = true;
  if (nodes_.turn(id) != attacker_) update_defender(id);
  spread();
}

ProofGraph::Id ProofGraph::follow(Id parent, std::uint32_t edge_index) {
  Edge& followed = edges_[edge_index];
  if (followed.child != none) return followed.child;
  followed.child = add(chess::play(board(parent), followed.move));
  Node& child = nodes_[followed.child];
  child.first_parent = parents_.add({parent, followed.move, child.first_parent});
  if (child.distance != unproved) update(parent, followed.move, followed.child);
  spread();
  return followed.child;
}

void ProofGraph::prove(Id id, int distance, Move attack) {
  lower(id, distance, attack);
  spread();
}

ProofGraph::Id ProofGraph::take_weakened() {
  if (weakened_.empty()) return none;
  const Id id = weakened_.back();
  weakened_.pop_back();
  return id;
}

void ProofGraph::lower(Id id, int distance, Move attack) {
  Node& node = nodes_[id];
  if (distance > longest_mate || distance >= node.distance) return;
  node.distance = static_cast<std::uint8_t>(distance);
  node.attack = attack;
  if (distance > 3) winning_targets_[attack.from] |= bit(attack.to);
  table_.record(nodes_.key(id), search::Bounds::mate(distance, attack));
  lowered_.push_back(id);
}

void ProofGraph::update(Id parent, Move move, Id child) {
  if (nodes_.turn(parent) == attacker_) return lower(parent, nodes_[child].distance + 1, move);
  update_defender(parent);
  weakened_.push_back(parent);
}

void ProofGraph::update_defender(Id id) {
  const Node& node = nodes_[id];
  int longest = node.longest_without_edge;
  for (std::uint32_t index = node.first_edge; index < node.edges_end; ++index) {
    if (edges_[index].child == none) return;
    longest = std::max<int>(longest, nodes_[edges_[index].child].distance);
  }
  lower(id, longest, chess::no_move);
}

/// Breadth first, so that few distances are lowered twice.
void ProofGraph::spread() {
  for (std::size_t done = 0; done < lowered_.size();
       ++done) {  // NOLINT(modernize-loop-convert): it grows
    const Id id = lowered_[done];
    for (std::uint32_t link = nodes_[id].first_parent; link != none; link = parents_[link].next)
      update(parents_[link].node, parents_[link].move, id);
  }
  lowered_.clear();
}

}  // namespace mansuba::mate
