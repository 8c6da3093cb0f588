#pragma once

#include "mansuba/tour_notation.hpp"
#include "notation/epd.hpp"

/// A tour as an EPD line, and its routes as text.
namespace mansuba::notation {

/// Throws `InputError` for what cannot be read. The puzzle need not be valid.
tour::Puzzle read_tour(std::string_view placement, const std::vector<Operation>& operations);

/// The two parts of a valid puzzle's line.
std::string to_epd_fields(const tour::Puzzle& puzzle);
std::vector<Operation> operations_of(const tour::Puzzle& puzzle);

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

}  // namespace mansuba::notation
