#pragma once

#include "help/blockers.hpp"
#include "help/nets.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::help {

/// Reasons from the final position. In a mate or a stalemate the king stands on some square, and
/// each flight is guarded or blocked. If no square allows that in the moves that each side has
/// left, there is no solution, whatever the order of the moves.
class Endings {
 public:
  /// For every position that follows `start`.
  Endings(const chess::Board& start, const problem::Stipulation& stipulation,
          std::size_t most_bytes);

  /// Drops from `kings` some squares where the king cannot end within `plies`. A square that is
  /// dropped stays so for the rest of the line, and with none left there is no solution.
  chess::Bitboard narrow(const chess::Board& board, int plies, chess::Bitboard kings);

 private:
  Endings(const chess::Board& start, const problem::Stipulation& stipulation, Color mater,
          std::size_t most_bytes);

  problem::Stipulation stipulation_;
  Nets nets_;
  Blockers blockers_;
};

}  // namespace mansuba::help
