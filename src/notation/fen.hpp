#pragma once

#include <string_view>

#include "mansuba/model.hpp"
#include "mansuba/notation.hpp"

namespace mansuba::notation {

/// The fields of a FEN, or of an EPD line, with the placement not yet read.
struct FenFields {
  std::string_view placement;
  /// Turn and rights; no men.
  Setup setup;
  Counters counters;
  /// What follows the fields: EPD operations, if anything.
  std::string_view rest;
  /// How many of turn, castling and en passant are written.
  int given = 0;

  [[nodiscard]] bool has_turn() const { return given >= 1; }
  [[nodiscard]] bool has_castling() const { return given >= 2; }
  [[nodiscard]] bool has_en_passant() const { return given >= 3; }
};

/// Throws `InputError`.
FenFields split_fen(std::string_view text);

/// The same, and nothing may follow the fields.
FenFields split_whole_fen(std::string_view text);

/// Reads a placement of any size up to 26 x 26. Throws
/// `InputError`.
tour::Placement parse_placement(std::string_view placement);

/// With an en passant square only where the capture is legal, as a FEN should have it.
Setup understood_setup(const Position& position);

/// Without a castling field it has every right. Throws `InputError` unless the board is 8 x 8.
Setup setup_of(const FenFields& fields);

/// `text` with a queen for each character of a fairy man in brackets, so that it looks like any
/// FEN.
std::string with_fairy_men_masked(std::string_view text);

/// Where in `line` something starts that is meant as a FEN, even a mistyped one.
std::optional<std::size_t> find_position(std::string_view line);

/// Whether `text` has the form of a FEN of eight ranks, with nothing after it.
bool is_whole_fen(std::string_view text);

/// As `CountedPosition::play`, for a move that is known to be legal.
void play_legal(CountedPosition& now, Move move);

}  // namespace mansuba::notation
