#pragma once

#include <functional>
#include <span>

#include "chess/board.hpp"
#include "mansuba/problem.hpp"

/// Reading a solution's graph.
namespace mansuba::problem {

inline bool is_node(NodeId id) { return id < not_followed; }

/// The steps from a node; none for a constant.
inline std::span<const Step> steps_of(const Solution& solution, NodeId id) {
  return is_node(id) ? std::span<const Step>(solution.graph[id].steps) : std::span<const Step>();
}

/// `board` with the owner of the moving man to move, which in a series or a threat it may not be.
inline chess::Board ready_for(const chess::Board& board, Move move) {
  return has_bit(chess::own_men(board), move.from) ? board : chess::pass(board);
}

inline chess::Board after(const chess::Board& board, Move move) {
  return chess::play(ready_for(board, move), move);
}

/// The ways from each node to the goal. Too many for the type are the most that it holds.
class LineCounts {
 public:
  explicit LineCounts(const Solution& solution)
      : solution_(solution), counts_(solution.graph.size()) {}

  std::uint64_t from(NodeId id);
  /// Calls `visit` with each line in sorted order, until it returns false.
  void for_each_line(NodeId root, const std::function<bool(const std::vector<Move>&)>& visit);

 private:
  bool follow(NodeId id, std::vector<Move>& line,
              const std::function<bool(const std::vector<Move>&)>& visit);

  const Solution& solution_;
  std::vector<std::optional<std::uint64_t>> counts_;
};

}  // namespace mansuba::problem
