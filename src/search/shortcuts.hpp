#pragma once

namespace mansuba::search {

/// The pruning rules of help and self play. Tests switch each off, to show that it loses no
/// solution.
struct Shortcuts {
  static Shortcuts none() { return {false, false, false, false}; }

  /// `self::LastAttacks`
  bool last_attacks = true;
  /// `self::MatingDistance`
  bool mating_distance = true;
  /// `mate::stalemating_squares`, in the search of all moves
  bool stalemating_squares = true;
  /// `help::EndingFinder::close_flights`
  bool unguardable_flights = true;
};

}  // namespace mansuba::search
