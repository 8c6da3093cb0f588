#pragma once

#include <string>

#include "base/line_reader.hpp"
#include "mansuba/position.hpp"

namespace mansuba::contest {

/// Reads any pawnless position in Petrick's format. Throws `InputError`.
Position read_petrick(LineReader& lines);

std::string petrick_answer(const Position& position);

}  // namespace mansuba::contest
