#pragma once

#include "puzzle/epd_line.hpp"
#include "puzzle/mate_claims.hpp"

namespace mansuba::puzzle {

/// Passes on what the line's operations say, and keeps them in the task's source.
void read_operations(EpdLine& line, MateClaims& claims, Origin& origin);

}  // namespace mansuba::puzzle
