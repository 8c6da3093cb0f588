#pragma once

#include <optional>
#include <string_view>

#include "chess/board.hpp"
#include "notation/language.hpp"

namespace mansuba::notation {

/// What a written move says, before a position is consulted.
struct MovePattern {
  /// `none` when a from-square stands in place of a piece letter, as in UCI.
  Role role = Role::none;
  chess::Bitboard from = chess::all_squares;
  int to = 0;
  Role promotion = Role::none;
};

/// Nothing for text that is no move. `turn` places a castling.
std::optional<MovePattern> parse_move_pattern(std::string_view text, Color turn,
                                              const Language& language);

/// Whether `text` has the form of a move in some language.
bool looks_like_move(std::string_view text);

/// "--", "0000" and the like: the side to move passes.
bool is_null_move(std::string_view text);

}  // namespace mansuba::notation
