#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "endgame/material.hpp"
#include "mansuba/mate.hpp"
#include "mate/attack_traits.hpp"
#include "mate/mate_in_two.hpp"
#include "mate/proof_graph.hpp"
#include "mate/selective_search.hpp"
#include "mate/selective_weights.hpp"

namespace mansuba::mate {

/// Gives the nodes of a selective search's graph their edges, likeliest first, and what short
/// searches and the tables know of them. It is never interrupted, so a node is never left half
/// made.
template <class Cpu>
class GraphExpander {
 public:
  /// A `style` other than 0 shifts the costs a little, so that threads take different paths.
  GraphExpander(ProofGraph& graph, const SearchTools& tools, const chess::Board& origin, int style)
      : graph_(graph), tools_(tools), origin_(origin), style_(style) {}

  /// The work done since the last call, in the searches' nodes.
  std::uint64_t take_work() { return work_.nodes() - std::exchange(taken_work_, work_.nodes()); }

  void expand_attacks(ProofGraph::Id id) {
    const chess::Board board = graph_.board(id);
    ProofGraph::Node& node = graph_[id];
    const search::Bounds known = look_up(board, node.fails_within >= 2);
    node.fails_within = std::max<std::uint8_t>(known.fails_within, known.mates_within > 2 ? 2 : 0);
    graph_.prove(id, known.mates_within, known.move);
    edges_.clear();
    if (known.fails_within < longest_mate && known.fails_within + 1 < known.mates_within)
      list_attacks(board, node.moves_left);
    work_.tick(10 + 2 * edges_.size());
    graph_.expand(id, edges_);
  }

  void expand_defences(ProofGraph::Id id) {
    using namespace chess;
    const Board board = graph_.board(id);
    ProofGraph::Node& node = graph_[id];
    node.longest_without_edge = static_cast<std::uint8_t>(list_defences(board));
    node.fails_within = edges_.empty() ? 0 : 1;
    // Few replies that hold out are a good sign, the more so where they are few out of many.
    const bool threatens =
        node.longest_without_edge > 0 && !in_check<Cpu>(board) && has_mate_in_one<Cpu>(pass(board));
    const int holding = eighths_of_log(std::max(static_cast<int>(edges_.size()), 1));
    const int replies = eighths_of_log(static_cast<int>(defences_.size()));
    const int for_replies =
        threatens ? selective_weights::replies_to_threat() : selective_weights::replies_to_other();
    node.extra_cost = static_cast<std::int16_t>(
        (selective_weights::holding_defences() * holding + for_replies * replies) / 16);
    work_.tick(10 + 2 * defences_.size());
    graph_.expand(id, edges_);
    // A defence that leads to a known position may have lost already.
    for (std::uint32_t index = node.first_edge; index < node.edges_end; ++index)
      if (graph_.has(play(board, graph_.edge(index).move))) graph_.follow(id, index);
  }

 private:
  /// So many defences are shown to hold out for two moves before the rest are taken on trust.
  static constexpr std::size_t tested_defences = 2;
  static constexpr int nodes_per_expansion = 100;

  search::Bounds look_up(const chess::Board& board, bool is_longer_than_two) {
    if (endgame::cannot_mate(board, board.turn)) return search::Bounds::failure(longest_mate);
    if (!is_longer_than_two) {
      if (has_mate_in_one<Cpu>(board)) return {0, 1, list_mates_in_one<Cpu>(board).front()};
      if (const Move key = two_movers_.find_key(board, work_); key != chess::no_move)
        return {1, 2, key};
    }
    const auto distance = tools_.oracle.consult(board, board.turn, nodes_per_expansion);
    if (!distance) return tools_.table.find(search::Key(board));
    if (!endgame::is_mate(*distance)) return search::Bounds::failure(longest_mate);
    return {static_cast<std::uint8_t>(*distance - 1), *distance};
  }

  /// Leaves out moves that stalemate. Those that mate were found by `look_up`.
  void list_attacks(const chess::Board& board, int moves) {
    using namespace chess;
    namespace weights = selective_weights;
    Cpu::run([&] {
      const AttackTraits<Cpu> traits(board, origin_);
      Units position;
      traits.describe_position(moves, position);
      for (const Move move : legal_moves<Cpu>(board)) {
        const Board next = play(board, move);
        const int replies = count_moves<Cpu>(next);
        if (replies == 0) continue;
        Units units = position;
        traits.describe_move(move, next, replies, units);
        const int whim = (style_ * (37 * move.from + 11 * move.to)) % 13;
        const int cost = weights::attack_cost() + whim +
                         units.cost(attack_weights::output) / (Units::scale / 8) *
                             weights::attack_cost_factor() / 16 +
                         (graph_.has_won_by(move) ? weights::has_won_before() : 0) +
                         (graph_.has(next) ? weights::leads_to_known() : 0);
        edges_.push_back(
            {move, static_cast<std::uint8_t>(std::clamp(cost, 0, ProofGraph::Edge::most_cost))});
      }
    });
    std::sort(edges_.begin(), edges_.end(),
              [](const auto& a, const auto& b) { return a.cost < b.cost; });
  }

  /// Leaves out the defences that lose within two moves, and returns the longest of those mates.
  int list_defences(const chess::Board& board) {
    using namespace chess;
    rank_by_cost<Cpu>(board, defences_);
    // Against a long mate, material counts for more and the king's steps for less.
    for (auto& defence : defences_) {
      const Move move = defence.move;
      search::Cost cost{.total = defence.cost};
      cost.add(selective_weights::long_king_move, has_bit(board.kings, move.from));
      cost.add(selective_weights::long_check, in_check<Cpu>(play(board, move)));
      cost.add(selective_weights::long_queening, move.promotion == Role::queen);
      cost.add(selective_weights::long_capture, value_on(board, move.to));
      defence.cost = cost.total;
    }
    edges_.clear();
    int longest = 0;
    for (std::size_t tried = 0; tried < defences_.size(); ++tried) {
      const Move defence = defences_.select(tried);
      const Board next = play(board, defence);
      const bool is_tested = edges_.size() < tested_defences && defences_.size() > 1;
      if (has_mate_in_one<Cpu>(next)) {
        longest = std::max(longest, 1);
      } else if (is_tested && two_movers_.find_key(next, work_) != no_move) {
        longest = 2;
      } else {
        edges_.push_back({defence, 0, is_tested});
      }
    }
    return longest;
  }

  ProofGraph& graph_;
  SearchTools tools_;
  chess::Board origin_;
  int style_;
  MateInTwo<Cpu> two_movers_;
  search::NodeLimit work_{nullptr};
  std::uint64_t taken_work_ = 0;
  search::RankedMoves defences_;
  std::vector<ProofGraph::Edge> edges_;
};

}  // namespace mansuba::mate
