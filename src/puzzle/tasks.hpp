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

struct GameTask {
  struct Defaults {};

  /// The rules of chess allow no game longer than 17,697.
  static constexpr std::size_t max_plies = 20'000;

  /// In its file, from 1.
  std::size_t number;
  std::string white;
  std::string black;
  Position start;
  int halfmove_clock;
  int move_number;
  /// The main line, as far as it is legal.
  std::vector<Move> moves{};
  /// Why the main line stops short, if it does.
  std::optional<InputError> fault{};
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
