#pragma once

#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Throws `InputError` for a puzzle that makes no sense under its rules.
void validate(const Puzzle& puzzle);

/// What makes a valid puzzle unlikely to be the one that was meant, if anything.
std::optional<std::string> warning_for(const Puzzle& puzzle);

}  // namespace mansuba::tour
