#pragma once

#include "mansuba/board.hpp"

/// Algebraic notation, for chess and for tours alike.
namespace mansuba::notation {

enum class Castling : std::uint8_t { none, king_side, queen_side };

/// What a written move says, before a position is consulted.
struct WrittenMove {
  Castling castling = Castling::none;
  /// `none` when there is no letter.
  Role role = Role::none;
  std::optional<int> from_file{};
  std::optional<int> from_rank{};
  tour::Square to{};
  Role promotion = Role::none;
};

/// Reads short or long algebraic notation, or UCI, for a board of `side` squares a side. Nothing
/// for text that is no move.
std::optional<WrittenMove> parse_written_move(std::string_view text, const Language& language,
                                              int side = 8);

/// Removes a square's name from the end of `text`.
std::optional<tour::Square> take_last_square(std::string_view& text, int side);

/// `text` with the language's letters for figurines and for Russian names of men, and with Latin
/// files for Russian ones that look the same.
std::string with_latin_men(std::string_view text, const Language& language);

/// Whether a word holds a letter and then a digit, as any move does, even a mistyped one.
bool has_square(std::string_view word);

/// Whether `text` has the form of a move in some language.
bool looks_like_move(std::string_view text);

/// "--", "0000" and the like: the side to move passes.
bool is_null_move(std::string_view text);

}  // namespace mansuba::notation
