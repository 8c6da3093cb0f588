// Every constraint of Traveling Queen's input.
#pragma once

#include <algorithm>
#include <string>

#include "strict_reader.hpp"

namespace traveling_queen {

inline void validate(strict::Reader& reader) {
  // The statement gives no bound. This is the most that Mansuba reads.
  const int scenarios = reader.integer("the number of scenarios", 1, 1000000);
  reader.line_end();
  for (int scenario = 0; scenario < scenarios; ++scenario) {
    const std::size_t line = reader.line();
    std::string board;
    for (int rank = 0; rank < 8; ++rank) board += reader.row(8, "QBNP.");
    reader.line_end("an empty line after the board");
    const auto count = [&board](char letter) {
      return std::count(board.begin(), board.end(), letter);
    };
    strict::require(count('Q') == 1, line, "a board must have one queen");
    strict::require(count('B') == 1, line, "a board must have one bishop");
    strict::require(count('N') >= 2 && count('N') <= 14, line,
                    "a board must have from 2 to 14 knights");
  }
  reader.file_end();
}

}  // namespace traveling_queen
