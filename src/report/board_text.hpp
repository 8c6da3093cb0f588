#pragma once

#include <functional>
#include <string>

#include "board/placement.hpp"
#include "report/style.hpp"

namespace mansuba::report {

/// Draws a board with coordinates. `cell` gives the three columns of each square.
std::string draw_board(int files, int ranks, const Style& style,
                       const std::function<std::string(board::Square)>& cell);

}  // namespace mansuba::report
