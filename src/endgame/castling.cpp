#include "endgame/castling.hpp"

#include <utility>

#include "chess/generate.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

struct Node {
  Board board;
  /// The best of the moves that lead out of the graph.
  Distance by_exits = never;
  Distance distance = never;
  std::vector<std::uint32_t> successors{};
};

search::Stage stage_of(const Board& board) { return {search::Key(board), 0}; }

Distance with_move(Color mover, Distance others, Distance after) {
  return mover == Color::white ? with_attack(others, after) : std::max(others, after);
}

/// Lowers the distances from `never` until nothing changes. Every value on the way is that of a
/// strategy that mates, and after n sweeps every mate in n plies has its own.
void relax(std::vector<Node>& nodes, Meter& meter) {
  for (bool changed = true; changed;) {
    changed = false;
    meter.tick(nodes.size());
    for (Node& node : nodes) {
      Distance distance = node.by_exits;
      for (const std::uint32_t next : node.successors)
        distance = with_move(node.board.turn, distance, nodes[next].distance);
      changed |= std::exchange(node.distance, distance) != distance;
    }
  }
}

}  // namespace

std::optional<Distance> CastlingGraph::known(const Board& board) const {
  const auto found = known_.find(stage_of(board));
  return found == known_.end() ? std::nullopt : std::optional(found->second);
}

Distance CastlingGraph::distance(const Board& board, TableReader& tables, Meter& meter) {
  if (const std::optional<Distance> distance = known(board)) return *distance;
  std::vector<Node> nodes{{board}};
  search::StageMap<std::uint32_t> numbers{{stage_of(board), 0}};
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Board from = nodes[i].board;
    const MoveList moves = legal_moves<Portable>(from);
    meter.tick(moves.size());
    if (from.turn == Color::black && (!moves.empty() || in_check<Portable>(from)))
      nodes[i].by_exits = 0;
    for (const Move move : moves) {
      const Board next = play(from, move);
      if (next.castling == 0) {
        nodes[i].by_exits = with_move(from.turn, nodes[i].by_exits, tables.distance(next));
        continue;
      }
      const auto [entry, is_new] = numbers.emplace(stage_of(next), nodes.size());
      if (is_new) nodes.push_back({next});
      nodes[i].successors.push_back(entry->second);
    }
  }
  relax(nodes, meter);
  for (const Node& node : nodes) known_.emplace(stage_of(node.board), node.distance);
  return nodes.front().distance;
}

}  // namespace mansuba::endgame
