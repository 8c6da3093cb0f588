#pragma once

#include <cstddef>
#include <cstdint>

#include "mansuba/walk.hpp"
#include "walk/symbols.hpp"

namespace mansuba::walk {

/// Cells of one 8 x 8 tile: bit 8 * column + row. A diagonal front crosses a tile in eight cells
/// but a row in one, so tiles move eight times as many cells a word as rows would.
using Cells = std::uint64_t;

inline constexpr Cells top_row = 0x0101010101010101;
inline constexpr Cells bottom_row = top_row << 7;

/// A grid seen as tiles. Blank tiles surround it, so every real tile has all eight neighbours.
class Tiling {
 public:
  explicit Tiling(const Grid& grid) : grid_(grid), stride_((grid.columns_ + 7) / 8 + 1) {}

  /// The difference in index between a tile and the one below.
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] int tile_count() const { return stride_ * ((grid_.rows_ + 7) / 8 + 2) + 1; }
  [[nodiscard]] Symbols symbols() const { return grid_.symbols_; }

  /// Also right for a cell just off the grid.
  [[nodiscard]] int tile_of(Cell cell) const {
    return ((cell.row >> 3) + 1) * stride_ + (cell.column >> 3) + 1;
  }
  static int place_of(Cell cell) { return 8 * (cell.column & 7) + (cell.row & 7); }
  [[nodiscard]] Cell cell_at(int tile, int place) const {
    return {8 * (tile / stride_ - 1) + place % 8, 8 * (tile % stride_ - 1) + place / 8};
  }

  [[nodiscard]] Cells cells_with(int tile, int code) const {
    Cells cells = ~Cells{0};
    for (int plane = 0; plane < 6; ++plane) {
      cells &= grid_.tiles_[tile][plane] ^ (Cells{has_bit(code, plane)} - 1);
    }
    return cells;
  }

  [[nodiscard]] Cells cells_among(int tile, Symbols symbols) const {
    const Symbols wanted = symbols & grid_.symbols_;
    const Symbols others = (grid_.symbols_ ^ wanted) | bit(0);
    // It is quicker to match whichever is smaller, the wanted symbols or the others. Dropping a
    // symbol from each in turn shows which runs out first.
    Symbols few = wanted;
    for (Symbols rest = others; few != 0 && rest != 0; rest &= rest - 1) few &= few - 1;
    Cells cells = 0;
    for (const int code : Bits(few == 0 ? wanted : others)) cells |= cells_with(tile, code);
    return few == 0 ? cells : ~cells;
  }

  [[nodiscard]] int code_at(Cell cell) const {
    const auto& planes = grid_.tiles_[tile_of(cell)];
    int code = 0;
    for (int plane = 0; plane < 6; ++plane)
      code |= int{has_bit(planes[plane], place_of(cell))} << plane;
    return code;
  }

 private:
  const Grid& grid_;
  int stride_;
};

}  // namespace mansuba::walk
