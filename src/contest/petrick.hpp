#pragma once

#include <string>

#include "base/word_reader.hpp"
#include "mansuba/position.hpp"

namespace mansuba::contest {

/// Reads any pawnless position in Petrick's format. Throws `InputError`.
Position read_petrick(LineReader& lines);

/// The same, but it does not wait for the end of the input, which `require_petrick_end` then tests.
Position read_petrick_position(WordReader& words);
void require_petrick_end(WordReader& words, const Position& position);

std::string petrick_answer(const Position& position);

}  // namespace mansuba::contest
