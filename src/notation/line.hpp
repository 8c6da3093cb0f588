#pragma once

#include <span>
#include <string>
#include <vector>

#include "notation/san.hpp"

namespace mansuba::notation {

/// Moves played in turn, as far as they could be read.
struct Line {
  /// A pass is `chess::no_move`.
  std::vector<Move> moves;
  /// What is wrong with the word after the last of them, if there is one.
  MoveFault fault = MoveFault::none;
};

/// Without a `language` the letters are English if that makes every move legal, and otherwise of
/// the language that reads furthest. Where two do so with different moves, it stops at the first
/// that differs.
Line read_line(const Position& start, std::span<const std::string_view> words,
               const Language* language, std::vector<std::string>& warnings);

inline chess::Board play_or_pass(const chess::Board& board, Move move) {
  return move == chess::no_move ? chess::pass(board) : chess::play(board, move);
}

}  // namespace mansuba::notation
