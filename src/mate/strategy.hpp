#pragma once

#include "chess/board.hpp"

namespace mansuba::mate {

/// How the attacker wins a position that is known to be won. Lines and trees are drawn from one.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  /// The moves that this strategy needs, given that there is a mate within `moves`.
  virtual int length(const chess::Board& board, int moves) = 0;
  /// A move that mates within `length`.
  virtual Move move(const chess::Board& board, int length) = 0;
};

}  // namespace mansuba::mate
