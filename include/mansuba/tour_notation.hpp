// Example:
//   const tour::Puzzle puzzle = tour::parse_epd("4/4/4/N3 w - - rules land; targets d4;");
//   assert(!tour::find_fault(puzzle, tour::parse_route(puzzle, "Nb3 Nd4")));
//   const tour::Route too_short = tour::parse_route(puzzle, "Nb3");
//   assert(tour::find_fault(puzzle, too_short) == "the route leaves out d4");
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/tour.hpp"

/// Text forms of tours, and the judging of a route. Every call is safe on any thread, and throws
/// `InputError` for a puzzle that makes no sense under its rules.
namespace mansuba::tour {

/// Reads a board of any size and the opcodes that set the puzzle, as in
/// "4/4/4/N3 w - - rules land; targets d4;". Other opcodes are passed over.
Puzzle parse_epd(std::string_view line);
std::string to_epd(const Puzzle& puzzle);

/// Reads SAN, UCI or destinations alone. The route may stop early. Throws `InputError` for text
/// that is no move, and for a move that breaks the rules.
Route parse_route(const Puzzle& puzzle, std::string_view text);

std::string to_uci(const Move& move);
/// Throws `InputError` for a move that breaks the rules.
std::vector<std::string> to_san(const Puzzle& puzzle, const Route& route);

/// Why the route is no solution, as in "move 2 (a5a8) crosses the pawn on a7". Nothing for a
/// solution of any length.
std::optional<std::string> find_fault(const Puzzle& puzzle, const Route& route);

}  // namespace mansuba::tour
