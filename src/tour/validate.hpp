#pragma once

#include "mansuba/tour.hpp"

namespace mansuba::tour {

/// Throws `InputError` for a puzzle that makes no sense under its rules.
void validate(const Puzzle& puzzle);

}  // namespace mansuba::tour
