#pragma once

#include <string>

#include "audit/answer_key.hpp"

namespace mansuba::report {

/// Whole lines, with the moves numbered as in a game. Defences that have the same answers share
/// one.
std::string answer_key_text(const Position& position, const audit::AnswerKey& key);

}  // namespace mansuba::report
