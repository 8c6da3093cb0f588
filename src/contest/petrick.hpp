#pragma once

#include "base/word_reader.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/position.hpp"

namespace mansuba::contest {

/// Reads any pawnless position in Petrick's format. Throws `InputError`.
/// `early` gets it too, without waiting for the end of the input.
Position read_petrick(LineReader& lines, const std::function<void(const Position&)>& early = {});

std::string petrick_answer(const Position& position);

}  // namespace mansuba::contest
