// JocDeSah: the tolls are 1, 2, 4 and 8, so a set of kinds, read as bits, is its own cost. Try the
// sets in rising order, each with a breadth-first search from all queens.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

namespace {

// Cells are numbered row by row, with a border of '#' around the grid.
struct Grid {
  int width;
  std::string cells;
};

int toll(char letter) {
  switch (letter) {
    case 'P': return 1;
    case 'C': return 2;
    case 'N': return 4;
    case 'T': return 8;
    case '#': return 16;
    default: return 0;
  }
}

// North, west, east, south: the order of the cells that they lead to.
std::array<int, 4> steps(const Grid& grid) { return {{-grid.width, -1, 1, grid.width}}; }

// Fills in the distances to the queens, and returns the first of the nearest kings, or -1.
int nearest_king(const Grid& grid, int paid, std::vector<int>& distance, std::vector<int>& queue) {
  std::array<bool, 128> open{};
  for (const char letter : std::string("KQPCNT")) open[letter] = (toll(letter) & ~paid) == 0;
  distance.assign(grid.cells.size(), -1);
  queue.clear();
  for (int cell = 0; cell < static_cast<int>(grid.cells.size()); ++cell) {
    if (grid.cells[cell] != 'Q') continue;
    distance[cell] = 0;
    queue.push_back(cell);
  }
  int king = -1;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head];
    if (king >= 0 && distance[cell] > distance[king]) break;
    if (grid.cells[cell] == 'K' && (king < 0 || cell < king)) king = cell;
    for (const int step : steps(grid)) {
      if (!open[grid.cells[cell + step]] || distance[cell + step] >= 0) continue;
      distance[cell + step] = distance[cell] + 1;
      queue.push_back(cell + step);
    }
  }
  return king;
}

void print_walk(const Grid& grid, const std::vector<int>& distance, int cell, std::ostream& out) {
  out << distance[cell] + 1 << '\n';
  while (true) {
    out << cell / grid.width << ' ' << cell % grid.width << '\n';
    if (distance[cell] == 0) return;
    for (const int step : steps(grid)) {
      if (distance[cell + step] != distance[cell] - 1) continue;
      cell += step;
      break;
    }
  }
}

void solve(std::istream& in, std::ostream& out) {
  int requirement = 0;
  int size = 0;
  in >> requirement >> size;
  Grid grid{size + 2, std::string(static_cast<std::size_t>(size + 2) * (size + 2), '#')};
  std::string row;
  for (std::size_t index = 1; index <= static_cast<std::size_t>(size) && in >> row; ++index) {
    grid.cells.replace(index * grid.width + 1, row.size(), row);
  }
  std::vector<int> distance;
  std::vector<int> queue;
  queue.reserve(grid.cells.size());
  for (int paid = 0; paid < 16; ++paid) {
    const int king = nearest_king(grid, paid, distance, queue);
    if (king < 0) continue;
    if (requirement == 1) {
      out << 16 - paid << '\n';
    } else {
      print_walk(grid, distance, king, out);
    }
    return;
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  solve(std::cin, std::cout);
  return 0;
}
