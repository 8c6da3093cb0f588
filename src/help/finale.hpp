#pragma once

#include "help/cast.hpp"

namespace mansuba::help {

/// What must have become of one man when the play ends. Each indexes a row of `Travel`.
using Fate = std::uint16_t;

namespace fate {

inline constexpr Fate any = 0;
constexpr Fate stands_on(Spot spot) { return spot; }
/// It goes there with the last move.
constexpr Fate arrives_on(Spot spot) { return static_cast<Fate>(spot_count + spot); }
/// It neither stands as it started nor has been taken on that square.
constexpr Fate leaves(int man) { return static_cast<Fate>(2 * spot_count + man); }
/// It is taken, but not where it started.
constexpr Fate taken_away(int man) { return static_cast<Fate>(leaves(most_men) + man); }
constexpr Fate taken_on(int square) { return static_cast<Fate>(taken_away(most_men) + square); }
inline constexpr int count = taken_on(64);

/// Whether it is `stands_on` or `arrives_on`, and then its spot.
constexpr bool has_destination(Fate fate) { return fate != any && fate < leaves(0); }
constexpr Spot destination(Fate fate) { return fate % spot_count; }
/// For `taken_on`, its square. For any other, a negative number.
constexpr int capture_square(Fate fate) { return fate - taken_on(0); }

}  // namespace fate

/// The moves that each side has beyond those that the fates of its men need.
using Slack = std::array<std::int16_t, 2>;

/// A set of final positions: those in which each man meets its fate.
struct Finale {
  std::array<Fate, most_men> fates{};
  /// The men whose fate is not `any`.
  Men involved = 0;
  Men taken = 0;
  /// Those taken on a known square by a move that no fate accounts for.
  Men awaiting_captor = 0;
  /// At the start of the play.
  Slack slack{};

  friend bool operator==(const Finale&, const Finale&) = default;
};

}  // namespace mansuba::help
