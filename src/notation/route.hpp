#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/tour_notation.hpp"

namespace mansuba::notation {

/// Someone's route, followed as far as it keeps the rules.
struct Attempt {
  tour::Route route;
  /// "move 4 (d3d7) crosses the pawn on d5", "the route leaves out c5"; nothing for a solution.
  std::optional<std::string> fault;
  /// The fault is in a move, and not in what the route leaves undone.
  bool breaks_rule = false;
};

/// Reads moves in UCI form or SAN, bare destinations, or the contest's run of squares. The puzzle
/// must be valid. Throws `InputError` for text that is no move.
Attempt follow_route(const tour::Puzzle& puzzle, std::string_view text,
                     std::string_view move_word = "move");

/// A route that keeps the rules, in SAN.
std::vector<std::string> route_san(const tour::Puzzle& puzzle, const tour::Route& route);

}  // namespace mansuba::notation
