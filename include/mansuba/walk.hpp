// Example:
//   walk::Grid grid;
//   grid.add_row("KPC");
//   grid.add_row("TPQ");
//   const walk::Result result = walk::solve(grid);
//   assert(result.walk->toll == 1 && result.walk->paid == "P");
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/error.hpp"

namespace mansuba::walk {

inline constexpr int max_side = 10'000;
inline constexpr std::int64_t max_toll = 1'000'000'000'000;

/// Counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A rectangle of symbols, stored in six bits a cell. `K` is a start, `Q` a goal, `#` a wall and
/// `.` free; every other letter or digit is a kind. Case is ignored.
class Grid {
 public:
  /// Linear in the row. Throws `InputError`, and changes nothing, for another symbol, a row unlike
  /// the first in length, or a side past `max_side`.
  void add_row(std::string_view symbols);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  /// In upper case. The cell must be on the grid.
  [[nodiscard]] char at(Cell cell) const;
  /// Each symbol that occurs, once, in upper case and ASCII order.
  [[nodiscard]] std::string symbols() const;

 private:
  friend class Tiling;

  int rows_ = 0;
  int columns_ = 0;
  std::uint64_t symbols_ = 0;
  std::vector<std::array<std::uint64_t, 6>> tiles_;
};

/// The defaults are JocDeSah's.
struct Rules {
  /// By upper-case letter or digit, from 0 to `max_toll`. Every kind on the grid needs one.
  std::map<char, std::int64_t> tolls{{'P', 1}, {'C', 2}, {'N', 4}, {'T', 8}};
  /// A walk must leave at least one.
  std::optional<std::int64_t> lives = 16;
  bool diagonal = false;
};

struct Walk {
  std::int64_t toll = 0;
  /// The kinds stepped on, in ASCII order.
  std::string paid;
  Cell start;
  /// One byte a move: 3 * (row change + 1) + (column change + 1). Use `for_each_cell`.
  std::vector<std::uint8_t> steps;

  /// Calls `visit` with each cell from the start to the goal.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    Cell cell = start;
    visit(cell);
    for (const int step : steps) {
      cell = {cell.row + step / 3 - 1, cell.column + step % 3 - 1};
      visit(cell);
    }
  }
};

struct Result;

struct Options {
  bool tradeoffs = false;
  /// Sees the result so far whenever `Budget::on_progress` is called.
  std::function<void(const Result&)> watch{};
};

struct Tradeoff {
  std::int64_t toll = 0;
  std::size_t moves = 0;

  friend bool operator==(const Tradeoff&, const Tradeoff&) = default;
};

struct Result {
  Status status = Status::none;
  /// When solved, the best walk. When undecided, the best found, if any.
  std::optional<Walk> walk{};
  /// No walk pays less.
  std::int64_t lower_bound = 0;
  /// When solved and asked for: each pair that no walk matches in one and beats in the other,
  /// cheapest first.
  std::vector<Tradeoff> tradeoffs{};
  std::optional<Shortage> shortage{};
};

/// The walk with the least toll, then the fewest cells, then the first list of cells. Linear in the
/// cells, and at worst exponential in the kinds. Throws `InputError` when the grid has no start or
/// no goal, or a toll is missing or out of range. Threads may share the arguments.
Result solve(const Grid& grid, const Rules& rules = {}, const Options& options = {},
             const Budget& budget = {});

}  // namespace mansuba::walk
