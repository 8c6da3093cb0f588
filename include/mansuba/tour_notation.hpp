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
/// `InputError` for text that cannot be read or a puzzle that makes no sense under its rules.
namespace mansuba::tour {

/// Reads a board of up to 26 x 26 and the opcodes that set the puzzle, as in
/// "4/4/4/N3 w - - rules land; targets d4;". Other opcodes are passed over.
Puzzle parse_epd(std::string_view line);
std::string to_epd(const Puzzle& puzzle);

/// A name such as "e4" or "z26", in either case, and such names with blanks or commas between them.
Square parse_square(std::string_view text);
std::vector<Square> parse_squares(std::string_view text);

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
