#pragma once

#include <optional>

namespace mansuba::tour {

/// What searches have shown of the moves that a state needs.
struct MoveRange {
  int least = 0;
  int most = 1 << 24;

  /// Whether so many moves are enough, if that is known.
  [[nodiscard]] std::optional<bool> suffice(int moves) const {
    return moves < least || moves >= most ? std::optional(moves >= most) : std::nullopt;
  }
  void learn(int moves, bool are_enough) {
    if (are_enough) most = moves;
    if (!are_enough) least = moves + 1;
  }
};

}  // namespace mansuba::tour
