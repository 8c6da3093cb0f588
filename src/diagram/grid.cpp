#include <algorithm>
#include <array>
#include <cmath>

#include "diagram/canvas.hpp"
#include "diagram/markup.hpp"
#include "mansuba/diagram.hpp"
#include "walk/symbols.hpp"

namespace mansuba::diagram {
namespace {

/// Tints only help the eye: each cell also shows its letter.
constexpr std::array<std::string_view, 8> tints{"#f3e3b5", "#cfe3f2", "#d5e6c8", "#ecd0d6",
                                                "#dcd5ee", "#f5d5bb", "#c6e6df", "#dddddd"};

class GridPainter {
 public:
  explicit GridPainter(const walk::Grid& grid)
      : grid_(grid),
        block_((std::max(grid.rows(), grid.columns()) + most_cells_a_side - 1) / most_cells_a_side),
        rows_((grid.rows() + block_ - 1) / block_),
        columns_((grid.columns() + block_ - 1) / block_),
        canvas_(columns_, rows_),
        mark_size_(std::max(cell_size, 0.8 * canvas_.margin())) {}

  /// A block shows the cell at its top left.
  void cells() {
    std::size_t kinds = 0;
    for (const char symbol : grid_.symbols()) {
      const auto has_symbol = [&](int row, int column) { return symbol_at(row, column) == symbol; };
      if (symbol == '#') canvas_.fill(runs(has_symbol), "#39434f");
      if (walk::is_kind(symbol)) canvas_.fill(runs(has_symbol), tints[kinds++ % tints.size()]);
    }
    if (block_ == 1) letters();
    canvas_.frame();
  }

  void coordinates() {
    const int longest = std::max(grid_.rows(), grid_.columns());
    int every = 1;
    for (std::size_t i = 0; longest > (every == 1 ? 20 : 12 * every); ++i)
      every = i % 3 == 1 ? every / 2 * 5 : every * 2;
    const double outside = canvas_.margin() / 2;
    const double height = (longest < 1000 ? 0.55 : 0.4) * outside;
    for (int number = every; number <= longest; number += every) {
      const Point at = centre({number - 1, number - 1});
      if (number <= grid_.columns())
        canvas_.label(concat(number), {at.x, -outside}, height, ink::faint);
      if (number <= grid_.rows())
        canvas_.label(concat(number), {-outside, at.y}, height, ink::faint);
    }
  }

  /// Starts and goals, other than the walk's own.
  void royals() {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const char symbol = symbol_at(row, column);
        if (symbol == 'K' || symbol == 'Q')
          canvas_.piece(royal(symbol), Canvas::centre(column, row), 34);
      }
    }
  }

  void route(const walk::Walk& walk) {
    if (block_ == 1) {
      line(walk);
    } else {
      std::vector<bool> touched(static_cast<std::size_t>(rows_) * columns_);
      walk.for_each_cell([&](walk::Cell cell) {
        touched[cell.row / block_ * columns_ + cell.column / block_] = true;
      });
      canvas_.fill(
          runs([&](int row, int column) -> bool { return touched[row * columns_ + column]; }),
          ink::route);
    }
    std::string unpaid = walk.paid;
    std::vector<walk::Cell> toll_cells;
    walk::Cell last;
    walk.for_each_cell([&](walk::Cell cell) {
      if (!unpaid.empty() && std::erase(unpaid, grid_.at(cell)) > 0) toll_cells.push_back(cell);
      last = cell;
    });
    for (const walk::Cell end : {walk.start, last}) {
      canvas_.disc(centre(end), 0.5 * mark_size_, ink::paper, ink::route, mark_size_ / 16);
      canvas_.piece(royal(grid_.at(end) == 'Q' ? 'Q' : 'K'), centre(end), 0.75 * mark_size_);
    }
    toll_marks(toll_cells, {centre(walk.start), centre(last)});
  }

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }

 private:
  static Piece royal(char symbol) {
    return symbol == 'K' ? Piece{Role::king, Color::white} : Piece{Role::queen, Color::black};
  }

  [[nodiscard]] char symbol_at(int row, int column) const {
    return grid_.at({row * block_, column * block_});
  }

  [[nodiscard]] Point centre(walk::Cell cell) const {
    return Canvas::centre((cell.column + 0.5) / block_ - 0.5, (cell.row + 0.5) / block_ - 0.5);
  }

  template <class Holds>
  [[nodiscard]] std::string runs(Holds holds) const {
    std::string path;
    for (int row = 0; row < rows_; ++row) {
      for (int first = 0, end = 0; first < columns_; first = end + 1) {
        for (end = first; end < columns_ && holds(row, end);) ++end;
        if (end > first) path += Canvas::cells(first, row, end - first);
      }
    }
    return path;
  }

  void letters() {
    std::string lines;
    for (int row = 1; row < rows_; ++row)
      lines += markup("M0 {}H{}", row * cell_size, columns_ * cell_size);
    for (int column = 1; column < columns_; ++column)
      lines += markup("M{} 0V{}", column * cell_size, rows_ * cell_size);
    canvas_.stroke(lines, ink::faint, 0.6, R"(opacity=".4")");
    std::vector<std::pair<char, Point>> placed;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (walk::is_kind(symbol_at(row, column)))
          placed.emplace_back(symbol_at(row, column), Canvas::centre(column, row));
      }
    }
    const bool is_large = std::max(rows_, columns_) > 30;
    canvas_.letters(placed, is_large ? 20 : 12.5, is_large ? ink::faint : ink::dark);
  }

  void line(const walk::Walk& walk) {
    std::string path;
    std::size_t index = 0;
    walk.for_each_cell([&](walk::Cell cell) {
      const bool goes_straight =
          index > 0 && index < walk.steps.size() && walk.steps[index - 1] == walk.steps[index];
      if (!goes_straight)
        path += markup("{}{} {}", index == 0 ? 'M' : 'L', centre(cell).x, centre(cell).y);
      ++index;
    });
    const bool is_small = mark_size_ == cell_size;
    canvas_.stroke(path, ink::route, 26, is_small ? R"(opacity=".3")" : R"(opacity=".85")");
  }

  /// On a large grid the marks are larger than cells. One that would cover another moves towards
  /// the middle, and a line ties it to its cell.
  void toll_marks(const std::vector<walk::Cell>& toll_cells, std::vector<Point> taken) {
    for (const walk::Cell cell : toll_cells) {
      const Point home = centre(cell);
      Point at = home;
      const auto is_near = [&](Point other) {
        return std::hypot(other.x - at.x, other.y - at.y) < 0.85 * mark_size_;
      };
      double& coordinate = columns_ >= rows_ ? at.x : at.y;
      const double step =
          (coordinate < std::max(columns_, rows_) * cell_size / 2 ? 0.25 : -0.25) * mark_size_;
      while (std::any_of(taken.begin(), taken.end(), is_near)) coordinate += step;
      if (at.x != home.x || at.y != home.y)
        canvas_.stroke(markup("M{} {}L{} {}", home.x, home.y, at.x, at.y), ink::reply,
                       mark_size_ / 16);
      taken.push_back(at);
    }
    for (std::size_t i = 0; i < toll_cells.size(); ++i)
      canvas_.badge(concat(grid_.at(toll_cells[i])), taken[i + 2], 0.38 * mark_size_, ink::reply,
                    true);
  }

  const walk::Grid& grid_;
  int block_;
  int rows_;
  int columns_;
  Canvas canvas_;
  double mark_size_;
};

}  // namespace

std::string draw(const walk::Grid& grid, const std::optional<walk::Walk>& walk,
                 std::string_view title) {
  GridPainter painter(grid);
  painter.cells();
  painter.coordinates();
  painter.royals();
  if (walk) painter.route(*walk);
  return painter.canvas().finish(title);
}

}  // namespace mansuba::diagram
