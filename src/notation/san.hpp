#pragma once

#include <span>

#include "mansuba/board.hpp"

namespace mansuba::notation {

enum class MoveFault : std::uint8_t {
  none,
  no_move,
  illegal,
  lacks_promotion,
  ambiguous,
  ambiguous_language
};

/// "illegal move 'Ke3'"
std::string describe(MoveFault fault, std::string_view text);

/// Moves played in turn, as far as they could be read.
struct Line {
  /// A pass is a move from a1 to a1.
  std::vector<Move> moves;
  /// What is wrong with the word after the last of them, if there is one.
  MoveFault fault = MoveFault::none;
};

/// Without a `language` the letters are English if that makes every move legal, and otherwise of
/// the language that reads furthest. Where two do so with different moves, it stops at the first
/// that differs.
Line read_line(const Position& start, std::span<const std::string_view> words,
               const Language* language, std::vector<std::string>& warnings);

}  // namespace mansuba::notation
