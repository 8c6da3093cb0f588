#pragma once

#include <algorithm>
#include <optional>

#include "mansuba/mate.hpp"
#include "mate/graph_expander.hpp"
#include "mate/proof_graph.hpp"
#include "mate/selective_search.hpp"

namespace mansuba::mate {

/// Searches in rounds over one graph. A line's strain is what its latest attacks cost; it fades as
/// the line goes on, so a run of likely moves can be followed to any length. A round visits the
/// lines whose strain stays under a threshold, nearest the root first, and follows one unrefuted
/// defence to each attack. When a round finds nothing new, the threshold rises. The weights only
/// decide what is looked at: every mate comes from the graph's own proof.
template <class Cpu>
class Widening final : public SelectiveSearch {
 public:
  Widening(const SearchTools& tools, int style) : tools_(tools), style_(style) {}

  bool prove(const chess::Board& board, int moves) override {
    if (!graph_) {
      graph_.emplace(board.turn, tools_.table, tools_.memory);
      expander_.emplace(*graph_, tools_, board, style_);
    }
    try {
      return search(board, moves);
    } catch (const std::bad_alloc&) {
      // The mates found so far are in the table, and the memory is of more use to others.
      expander_.reset();
      graph_.reset();
      root_ = ProofGraph::none;
      return false;
    }
  }

  /// Null before the first search, and after one that ran out of memory.
  ProofGraph* graph() { return graph_ ? &*graph_ : nullptr; }

 private:
  using Id = ProofGraph::Id;
  using Node = ProofGraph::Node;

  /// It admits every line.
  static constexpr int last_threshold = 255;

  bool search(const chess::Board& board, int moves) {
    ProofGraph& graph = *graph_;
    if (const Id root = graph.add(board); root != root_ || moves != moves_) {
      root_ = root;
      moves_ = moves;
      threshold_ = selective_weights::first_threshold();
      start_round();
    }
    while (graph[root_].distance > moves) {
      tools_.searcher.node_limit.tick(1 + std::exchange(steps_, 0) + expander_->take_work());
      while (most_left_ > 0 && queues_[most_left_].empty()) --most_left_;
      if (most_left_ == 0) {
        const bool is_stuck = expansions_ == 0 || !has_weakened_;
        if (is_stuck && !widen() && expansions_ == 0) return false;
        start_round();
      } else if (is_outdated()) {
        start_round();
      } else {
        const Id id = queues_[most_left_].back();
        queues_[most_left_].pop_back();
        if (graph[id].moves_left == most_left_ && graph[id].distance > most_left_) attack(id);
      }
    }
    const Node& root = graph[root_];
    tools_.table.record(search::Key(board), search::Bounds::mate(root.distance, root.attack));
    return true;
  }

  /// Lines that were queued early may have stopped mattering. Starting again costs a visit to each
  /// old node, so it waits until about as many new ones were made.
  [[nodiscard]] bool is_outdated() const {
    return expansions_ > selective_weights::restart_expansions() +
                             (visits_ - std::min(visits_, expansions_ / 2)) *
                                 selective_weights::restart_factor() / 16;
  }

  /// Raises the threshold far enough to be worth another round. False if no line was held back.
  bool widen() {
    std::int64_t admitted = 0;
    while (threshold_ < last_threshold &&
           admitted <= visits_ * selective_weights::widening_step() / 256)
      admitted += held_back_[++threshold_];
    return admitted != 0;
  }

  void start_round() {
    ++round_;
    for (std::vector<Id>& queue : queues_) queue.clear();
    held_back_.fill(0);
    most_left_ = 0;
    expansions_ = visits_ = 0;
    has_weakened_ = false;
    enqueue(root_, moves_, 0);
  }

  /// False if this round has reached the node by a better line, or the mate cannot be that short.
  bool reach(Node& node, int moves_left, int strain) const {
    if (node.fails_within >= moves_left) return false;
    if (node.round == round_ && node.moves_left > moves_left) return false;
    if (node.round == round_ && node.moves_left == moves_left && node.strain <= strain)
      return false;
    node.round = round_;
    node.moves_left = static_cast<std::uint8_t>(moves_left);
    node.strain = static_cast<std::int16_t>(strain);
    return true;
  }

  void enqueue(Id id, int moves_left, int strain) {
    if (!reach((*graph_)[id], moves_left, strain)) return;
    queues_[moves_left].push_back(id);
    most_left_ = std::max(most_left_, moves_left);
  }

  bool admits(int strain) {
    if (strain <= threshold_ || threshold_ == last_threshold) return true;
    ++held_back_[std::min(strain, last_threshold)];
    return false;
  }

  /// Tries the attacks that the threshold admits.
  void attack(Id id) {
    ProofGraph& graph = *graph_;
    const Node& node = graph[id];
    ++visits_;
    if (!node.is_expanded) {
      ++expansions_;
      expander_->expand_attacks(id);
    }
    const int left = node.moves_left;
    for (std::uint32_t index = node.first_edge; index < node.edges_end; ++index) {
      const int strain = node.strain + graph.edge(index).cost;
      if (node.distance <= left || node.fails_within >= left ||
          !admits(strain + selective_weights::attack_margin()))
        break;
      const Id next = graph.follow(id, index);
      if (!graph[next].is_expanded) {
        ++expansions_;
        expander_->expand_defences(next);
      }
      if (graph[next].distance >= left && reach(graph[next], left - 1, strain)) defend(next);
      ++steps_;
    }
    defend_weakened();
  }

  /// Where a defence has just been refuted, the next one takes its place.
  void defend_weakened() {
    ProofGraph& graph = *graph_;
    for (Id id = graph.take_weakened(); id != ProofGraph::none; id = graph.take_weakened()) {
      has_weakened_ = true;
      if (graph[id].round == round_ && graph[id].distance > graph[id].moves_left) defend(id);
    }
  }

  /// Queues the best defence that is not known to lose, unless another holds or is being followed.
  void defend(Id id) {
    ProofGraph& graph = *graph_;
    const Node& node = graph[id];
    std::optional<std::uint32_t> chosen;
    int refuted = 0;
    for (std::uint32_t index = node.first_edge; index < node.edges_end; ++index) {
      if (const Id child = graph.edge(index).child; child != ProofGraph::none) {
        const Node& next = graph[child];
        const bool is_lost = next.distance != ProofGraph::unproved;
        refuted += is_lost ? 1 : 0;
        if (next.distance <= node.moves_left) continue;
        if (next.fails_within >= node.moves_left) return;
        if (!is_lost && next.round == round_ && next.moves_left + 1 >= node.moves_left) return;
      }
      if (!chosen) chosen = index;
    }
    // Each refuted defence makes the attack likelier.
    const int strain =
        std::max(0, node.strain + node.extra_cost +
                        log_of(refuted) * selective_weights::refuted_defences() / 16);
    if (!chosen || !admits(strain)) return;
    const Id next = graph.follow(id, *chosen);
    if (graph.edge(*chosen).outlasts_two_moves)
      graph[next].fails_within = std::max<std::uint8_t>(graph[next].fails_within, 2);
    const int faded = std::max(0, strain - selective_weights::strain_forgiven()) *
                      selective_weights::strain_kept() / 16;
    if (graph[next].distance > node.moves_left) enqueue(next, node.moves_left, faded);
  }

  SearchTools tools_;
  int style_;
  std::optional<ProofGraph> graph_;
  std::optional<GraphExpander<Cpu>> expander_;
  Id root_ = ProofGraph::none;
  int moves_ = 0;
  int threshold_ = 0;
  std::uint64_t steps_ = 0;

  std::uint32_t round_ = 0;
  /// The positions that await an attack, by the moves left.
  std::array<std::vector<Id>, longest_mate + 1> queues_;
  int most_left_ = 0;
  /// How many lines each higher threshold would admit.
  std::array<std::int64_t, last_threshold + 1> held_back_{};
  std::int64_t expansions_ = 0;
  std::int64_t visits_ = 0;
  bool has_weakened_ = false;
};

}  // namespace mansuba::mate
