#pragma once

#include "input/epd_line.hpp"
#include "input/mate/claims.hpp"

namespace mansuba::input {

/// Passes on what the line's operations say, and keeps them in the task's source.
void read_operations(EpdLine& line, MateClaims& claims, Origin& origin);

}  // namespace mansuba::input
