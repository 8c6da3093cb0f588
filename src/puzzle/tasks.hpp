#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mansuba/position.hpp"
#include "mansuba/tour.hpp"
#include "mansuba/walk.hpp"

namespace mansuba::puzzle {

struct MateTask {
  struct Defaults {};

  Position position;
  /// The limit on the length, unless the caller gives one.
  int max_moves = 5;
  std::optional<int> stated_moves{};
  /// Set when the claim is a range, which ends at `stated_moves`.
  std::optional<int> fewest_stated_moves{};
  std::vector<Move> stated_keys{};
};

struct WalkTask {
  struct Defaults {
    walk::Rules rules;
    /// The toll of each kind that `rules` does not list.
    std::optional<std::int64_t> toll{};
  };

  walk::Grid grid;
  walk::Rules rules;
};

struct TourTask {
  struct Defaults {};

  tour::Puzzle puzzle;
};

}  // namespace mansuba::puzzle
