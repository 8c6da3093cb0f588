#pragma once

#include "chess/board.hpp"

namespace mansuba::mate {

/// Up to this length, a mate with few men is searched sooner than its tables are found.
inline constexpr int longest_short_mate = 5;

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
  /// Tells the strategy that following it from `move` on has turned out to take only `length`.
  virtual void tighten(const chess::Board& /*board*/, Move /*move*/, int /*length*/) {}
};

}  // namespace mansuba::mate
