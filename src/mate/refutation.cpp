#include "mate/refutation.hpp"

namespace mansuba::mate {

std::optional<Move> find_refutation(const Position& attacked, int moves, Solver& solver) {
  const std::vector<Move> defences = attacked.legal_moves();
  // Captures come first, since a reader sees at once why one refutes.
  for (const bool captures : {true, false}) {
    for (const Move defence : defences) {
      if (chess::is_capture(chess::board_of(attacked), defence) != captures) continue;
      if (moves == 0 || !solver.loses_within(attacked, defence, moves)) return defence;
    }
  }
  return std::nullopt;
}

}  // namespace mansuba::mate
