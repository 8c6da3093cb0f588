#pragma once

#include <optional>
#include <string>

#include "mansuba/walk.hpp"

namespace mansuba::diagram {

/// A grid with more rows or columns than this is drawn in square blocks of cells.
inline constexpr int most_cells_a_side = 120;

/// The grid with its walk, if any. A disc marks the cell where each kind is paid for.
std::string draw(const walk::Grid& grid, const std::optional<walk::Walk>& walk,
                 std::string_view title);

}  // namespace mansuba::diagram
