#pragma once

#include <functional>
#include <vector>

#include "endgame/tablebase.hpp"
#include "mansuba/mate.hpp"

namespace mansuba::mate {

struct AnalysisLimits {
  /// Only a mate this short is wanted, and little is spent on shortening it.
  std::optional<int> moves{};
  std::optional<std::uint64_t> nodes{};
  /// Searched before any other move.
  std::optional<Move> likely_key{};
};

/// A proved mate of either side.
struct Evaluation {
  /// Whether it is the side to move that gets mated.
  bool is_mated = false;
  int moves = 0;
  /// From the side to move's first move to the mate.
  std::vector<Move> line{};
};

/// Looks for a mate of either side, as an engine would, and then for shorter ones. Calls `found`
/// with each and the nodes so far. It ends when nothing is left to prove or the budget is spent,
/// and gives the nodes.
std::uint64_t analyse(const Position& position, const AnalysisLimits& limits, const Budget& budget,
                      endgame::Tablebase& tablebase,
                      const std::function<void(const Evaluation&, std::uint64_t nodes)>& found);

}  // namespace mansuba::mate
