// Example:
//   const Position position = parse_fen("k7/8/1K6/8/8/8/8/7R w - -");
//   const Move move = parse_move(position, "Rh8");
//   assert(to_san(position, move) == "Rh8#" && to_uci(move) == "h1h8");
//   assert(to_fen(position.after(move)) == "k6R/8/1K6/8/8/8/8/8 b - - 0 1");
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mansuba/position.hpp"

/// Text forms of positions and moves. Every call is linear in its text and safe on any thread.
namespace mansuba {

/// Missing fields default to White to move and no rights. Throws `InputError`. See `Position` for
/// `warnings`.
Position parse_fen(std::string_view fen, std::vector<std::string>* warnings = nullptr);

/// A position has no move counters, so they are given here.
std::string to_fen(const Position& position, int halfmove_clock = 0, int move_number = 1);

/// Reads SAN, long algebraic or UCI. Throws `InputError` for text that is no move, an illegal move
/// and an ambiguous one.
Move parse_move(const Position& position, std::string_view text);

/// Throws `InputError` when the move is not legal.
std::string to_san(const Position& position, Move move);

/// A promotion to a fairy man ends in his code, and that to a nightrider in "nn".
std::string to_uci(Move move);

}  // namespace mansuba
