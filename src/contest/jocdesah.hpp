#pragma once

#include "base/word_reader.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/walk.hpp"

namespace mansuba::contest {

struct JocDeSah {
  /// Requirement 2 asks for the walk, and requirement 1 for the lives left.
  bool asks_for_walk = false;
  walk::Grid grid;
};

struct JocDeSahHeader {
  bool asks_for_walk;
  int size;
};

/// Reads the header, and gives `add_row` each row until it returns false. Throws `InputError`.
JocDeSahHeader read_jocdesah_rows(
    WordReader& words, const std::function<bool(std::string_view row, int size)>& add_row);

/// Throws unless a walk has somewhere to start and to end.
void require_king_and_queen(const WordReader& words, const walk::Grid& grid);

/// Reads a grid of any size up to `walk::max_side`. Throws `InputError`.
JocDeSah read_jocdesah(LineReader& lines);

/// Throws `std::bad_alloc`.
walk::Walk best_walk(const JocDeSah& input);

}  // namespace mansuba::contest
