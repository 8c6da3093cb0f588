#include <algorithm>

#include "base/text.hpp"
#include "contest/kit/generators.hpp"

namespace mansuba::contest {
namespace {

using Rows = std::vector<std::string>;

constexpr std::string_view kinds_by_toll = "PCNT";
constexpr int largest_size = 100;

Rows scatter(Random& random, int size, std::string_view letters) {
  Rows rows(size, std::string(size, ' '));
  for (std::string& row : rows) {
    for (char& cell : row) cell = random.pick(letters);
  }
  return rows;
}

/// Puts up to `most` kings and as many queens, at least one of each, on different cells.
void add_royals(Random& random, Rows& rows, int most) {
  const std::size_t size = rows.size();
  std::vector<std::size_t> cells(size * size);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = i;
  random.shuffle(cells);
  for (const char royal : {'K', 'Q'}) {
    for (int left = random.between(1, std::min<int>(most, size * size / 2)); left > 0; --left) {
      rows[cells.back() / size][cells.back() % size] = royal;
      cells.pop_back();
    }
  }
}

/// Turns the grid at random, so that no direction is favoured, and adds the header.
std::string spell(Random& random, Rows rows, int requirement) {
  if (random.percent(50)) std::reverse(rows.begin(), rows.end());
  const bool mirrored = random.percent(50);
  const bool transposed = random.percent(50);
  const std::size_t size = rows.size();
  std::string text = concat(requirement, '\n', size, '\n');
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t column = mirrored ? size - 1 - i : i;
      text += transposed ? rows[column][row] : rows[row][column];
    }
    text += '\n';
  }
  return text;
}

int any_requirement(Random& random) { return random.percent(25) ? 1 : 2; }

std::string random_grid(Random& random, int size) {
  Rows rows = scatter(random, size, kinds_by_toll);
  add_royals(random, rows, 3);
  return spell(random, rows, any_requirement(random));
}

std::string tied_paths(Random& random) {
  Rows rows = scatter(random, random.between(4, 10), "PPPPPPPT");
  add_royals(random, rows, 1);
  return spell(random, rows, 2);
}

/// Two halves behind a wall of rooks, each the other turned upside down. Both kings have equally
/// good walks, and the first king's queen is the later one.
std::string tied_kings(Random& random) {
  const int half = random.between(2, 5);
  const int size = 2 * half + 1;
  Rows rows = scatter(random, size, "PPPPCCN");
  const int king_row = random.below(half);
  rows[king_row][random.below(half)] = 'K';
  const int queen_row = size - 1 - random.below(half);
  rows[queen_row][random.below(half)] = 'Q';
  std::string text = concat("2\n", size, '\n');
  for (int row = 0; row < size; ++row) {
    const std::string& twin = rows[size - 1 - row];
    text +=
        concat(rows[row].substr(0, half), 'T', std::string(twin.rend() - half, twin.rend()), '\n');
  }
  return text;
}

/// The cheapest walk winds through every other row.
std::string snake(Random& random, int size) {
  const int floor = random.below(3);
  Rows rows = scatter(random, size, kinds_by_toll.substr(floor + 1));
  for (int row = 0; row < size; ++row) {
    if (row % 2 == 0) {
      rows[row].assign(size, kinds_by_toll[floor]);
    } else {
      rows[row][row % 4 == 1 ? size - 1 : 0] = kinds_by_toll[floor];
    }
  }
  rows.front().front() = 'K';
  rows.back()[(size - 1) % 4 < 2 ? size - 1 : 0] = 'Q';
  return spell(random, rows, 2);
}

/// Each kind of the set fills one row between king and queen, and a column of them joins the two.
std::string forced_toll(Random& random, int toll) {
  std::string paid;
  for (const int kind : Bits(toll)) paid += kinds_by_toll[kind];
  random.shuffle(paid);
  const int size = random.between(6, 12);
  Rows rows = scatter(random, size, concat(paid, paid, kinds_by_toll));
  const int column = random.below(size);
  const int queen_row = paid.empty() ? 1 : size - 1;
  for (int row = 1; row < queen_row; ++row) rows[row][column] = random.pick(paid);
  for (std::size_t i = 0; i < paid.size(); ++i)
    rows[1 + i * (size - 2) / paid.size()].assign(size, paid[i]);
  rows[0][column] = 'K';
  rows[queen_row][column] = 'Q';
  return spell(random, rows, any_requirement(random));
}

}  // namespace

std::vector<Kind> jocdesah_kinds() {
  std::vector<Kind> kinds{
      {"random", "sides of 2 to 12",
       [](Random& random) { return random_grid(random, random.between(2, 12)); }},
      {"tied-paths", "many equally good walks from one king", tied_paths},
      {"tied-kings", "kings with equally good walks", tied_kings},
      {"snake", "the cheapest walk winds through the grid",
       [](Random& random) { return snake(random, random.between(3, 15)); }},
      {"largest", "100 x 100", [](Random& random) { return random_grid(random, largest_size); },
       true},
      {"largest-snake", "100 x 100, with a walk of 5,000 cells",
       [](Random& random) { return snake(random, largest_size); }, true},
  };
  for (int toll = 0; toll < 16; ++toll) {
    kinds.push_back({concat("toll-", toll), concat("the best walk pays exactly ", toll),
                     [toll](Random& random) { return forced_toll(random, toll); }});
  }
  return kinds;
}

}  // namespace mansuba::contest
