#include "mate/refutation.hpp"

#include <algorithm>

namespace mansuba::mate {

std::optional<Move> find_refutation(const Position& attacked, int moves, Solver& solver) {
  std::vector<Move> defences = attacked.legal_moves();
  // Captures come first, since a reader sees at once why one refutes.
  std::stable_partition(defences.begin(), defences.end(), [&](Move defence) {
    return chess::is_capture(chess::board_of(attacked), defence);
  });
  const auto found = std::find_if(defences.begin(), defences.end(), [&](Move defence) {
    return moves == 0 || !solver.loses_within(attacked, defence, moves);
  });
  return found == defences.end() ? std::nullopt : std::optional(*found);
}

}  // namespace mansuba::mate
