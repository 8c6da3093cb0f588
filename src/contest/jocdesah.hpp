#pragma once

#include "base/line_reader.hpp"
#include "contest/judge.hpp"
#include "mansuba/walk.hpp"

namespace mansuba::contest {

struct JocDeSah {
  /// Requirement 2 asks for the walk, and requirement 1 for the lives left.
  bool asks_for_walk = false;
  walk::Grid grid;
};

/// Reads a grid of any size up to `walk::max_side`. Throws `InputError`.
JocDeSah read_jocdesah(LineReader& lines);

/// Throws `std::bad_alloc`.
walk::Walk best_walk(const JocDeSah& input);

void write_jocdesah_answer(const JocDeSah& input, const Write& write);

}  // namespace mansuba::contest
