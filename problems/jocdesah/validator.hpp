// Every constraint of JocDeSah's input.
#pragma once

#include <string>

#include "strict_reader.hpp"

namespace jocdesah {

inline void validate(strict::Reader& reader) {
  reader.integer("A", 1, 2);
  reader.line_end();
  const int size = reader.integer("N", 2, 100);
  reader.line_end();
  std::string cells;
  for (int row = 0; row < size; ++row) cells += reader.row(size, "KQPCNT");
  reader.file_end();
  strict::require(cells.find('K') != std::string::npos, 3, "the grid must hold at least one K");
  strict::require(cells.find('Q') != std::string::npos, 3, "the grid must hold at least one Q");
}

}  // namespace jocdesah
