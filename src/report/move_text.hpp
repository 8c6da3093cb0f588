#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "mansuba/notation.hpp"

namespace mansuba::report {

/// "3." before White's move and "3..." before Black's.
inline std::string move_number(const Position& position, int number) {
  return concat(number, position.turn() == Color::white ? "." : "...");
}

/// Alternative moves from one position.
inline std::string san_list(const Position& position, const std::vector<Move>& moves,
                            std::string_view separator) {
  return join(moves, separator, [&position](Move move) { return to_san(position, move); });
}

/// Moves played in turn, numbered from 1.
inline std::string san_line(Position position, const std::vector<Move>& moves) {
  std::string text;
  int number = 1;
  for (const Move move : moves) {
    if (!text.empty()) text += ' ';
    if (text.empty() || position.turn() == Color::white) text += move_number(position, number);
    text += to_san(position, move);
    number += position.turn() == Color::black ? 1 : 0;
    position = position.after(move);
  }
  return text;
}

}  // namespace mansuba::report
