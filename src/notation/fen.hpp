#pragma once

#include <string_view>

#include "board/placement.hpp"
#include "mansuba/notation.hpp"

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
  /// How many of turn, castling and en passant are written.
  int given = 0;

  [[nodiscard]] bool has_turn() const { return given >= 1; }
  [[nodiscard]] bool has_castling() const { return given >= 2; }
};

/// Throws `InputError`.
FenFields split_fen(std::string_view text);

/// The same, and nothing may follow the fields.
FenFields split_whole_fen(std::string_view text);

/// Reads a placement of any size up to 26 x 26. Throws
/// `InputError`.
board::Placement parse_placement(std::string_view placement);

/// The first field of a FEN, for a board of any size. Every man must be on the board.
std::string spell_placement(const board::Placement& placement);

/// A FEN without its move counters, as an EPD line starts.
std::string to_epd_fields(const Position& position);

/// The fields' rights with these men. Throws `InputError` unless the board is 8 x 8.
Setup setup_of(const FenFields& fields, const board::Placement& placed);

/// Throws `InputError`.
Position to_position(const FenFields& fields, std::vector<std::string>* warnings);

/// Where in `line` something starts that is meant as a FEN, even a mistyped one.
std::optional<std::size_t> find_position(std::string_view line);

/// Whether `text` has the form of a FEN of eight ranks, with nothing after it.
bool is_whole_fen(std::string_view text);

}  // namespace mansuba::notation
