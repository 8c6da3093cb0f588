#pragma once

#include "problem/line_graph.hpp"

namespace mansuba::problem {

/// Draws every line of help or series play out of the searchers that try all moves.
class ForwardLines {
 public:
  ForwardLines(const Work& work, LineGraph& graph)
      : pool_(work.pool), stipulation_(work.stipulation), graph_(graph) {}

  /// Says whether it finished with at most `nodes` on each thread. A later call goes on from there.
  bool add_lines(NodeId root, const chess::Board& board, int plies, std::uint64_t nodes);
  /// The other side's moves that end a series at once.
  void add_replies(NodeId id, const chess::Board& board);

 private:
  void follow(std::size_t member, NodeId from, const chess::Board& board, Move move, int plies);
  void expand(std::size_t member, NodeId id, chess::Board board, int plies);

  search::ThreadPool& pool_;
  const Stipulation& stipulation_;
  LineGraph& graph_;
};

}  // namespace mansuba::problem
