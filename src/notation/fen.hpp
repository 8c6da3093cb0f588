#pragma once

#include <string_view>

#include "mansuba/notation.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::notation {

/// The fields of a FEN, or of an EPD line, with the placement not yet read.
struct FenFields {
  std::string_view placement;
  /// Turn and rights; no men.
  Setup setup;
  int halfmove_clock = 0;
  int move_number = 1;
  /// What follows the fields: EPD operations, if anything.
  std::string_view rest;
};

/// Throws `InputError`.
FenFields split_fen(std::string_view text);

/// The same, and nothing may follow the fields.
FenFields split_whole_fen(std::string_view text);

/// Reads a placement of any size up to 26 x 26 into a puzzle that has only men. Throws
/// `InputError`.
tour::Puzzle parse_placement(std::string_view placement);

/// Throws `InputError`.
Position to_position(const FenFields& fields, std::vector<std::string>* warnings);

}  // namespace mansuba::notation
