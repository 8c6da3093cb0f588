#include <algorithm>
#include <array>

#include "contest/kit/kit.hpp"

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

std::string spell_unturned(const Rows& rows, int requirement) {
  return concat(requirement, '\n', rows.size(), '\n', join(rows, "\n"), '\n');
}

std::string kinds_of(int toll) {
  std::string kinds;
  for (const int kind : Bits(toll)) kinds += kinds_by_toll[kind];
  return kinds;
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
Rows forced_toll(Random& random, int toll, int least_size, int most_size) {
  std::string paid = kinds_of(toll);
  random.shuffle(paid);
  const int size = random.between(least_size, most_size);
  Rows rows = scatter(random, size, concat(paid, paid, kinds_by_toll));
  const int column = random.below(size);
  const int queen_row = paid.empty() ? 1 : size - 1;
  for (int row = 1; row < queen_row; ++row) rows[row][column] = random.pick(paid);
  for (std::size_t i = 0; i < paid.size(); ++i)
    rows[1 + i * (size - 2) / paid.size()].assign(size, paid[i]);
  rows[0][column] = 'K';
  rows[queen_row][column] = 'Q';
  return rows;
}

std::string exact_toll(Random& random, int toll) {
  const Rows rows = forced_toll(random, toll, 6, 12);
  return spell(random, rows, any_requirement(random));
}

std::string lives_of_any_toll(Random& random, int least_size, int most_size) {
  const int toll = random.between(1, 15);
  return spell(random, forced_toll(random, toll, least_size, most_size), 1);
}

/// The straight way along the first row pays one more than an odd `toll`, and for no more kinds.
/// The way round it crosses a column of each kind in the toll.
std::string detour(Random& random, int toll) {
  const std::string paid = kinds_of(toll);
  const int size = random.between(6, 12);
  const int shared = toll & (toll + 1);
  const char dear = kinds_by_toll[lowest_bit(toll + 1)];
  Rows rows(size, std::string(size, 'P'));
  rows[0].assign(size, dear);
  for (std::size_t i = 0; i < paid.size(); ++i) {
    const int first_row = contains(kinds_of(shared), paid[i]) ? 0 : 1;
    for (int row = first_row; row < size; ++row) rows[row][2 + i] = paid[i];
  }
  rows[0].front() = 'K';
  rows[0].back() = 'Q';
  return spell(random, rows, any_requirement(random));
}

/// The cheaper way to the pawns of the third row ends dearer, since the kind of the other way must
/// be paid after them in any case.
std::string false_economy(Random& random) {
  const int size = random.between(5, 10);
  Rows rows = scatter(random, size, random.percent(50) ? "N" : "T");
  rows[0][0] = 'K';
  rows[1].replace(0, size - 1, size - 1, 'C');
  rows[2].assign(size, 'P');
  rows.back().back() = 'Q';
  return spell(random, rows, 1);
}

struct Direction {
  std::string_view name;
  int rows;
  int columns;
};

constexpr std::array<Direction, 4> directions{
    {{"north", -1, 0}, {"west", 0, -1}, {"east", 0, 1}, {"south", 1, 0}}};

/// The king has a queen as near in either direction.
std::string tied_queens(Random& random, Direction first, Direction second) {
  const int reach = random.between(1, 4);
  Rows rows = scatter(random, 2 * reach + 1, kinds_by_toll.substr(random.below(4), 1));
  rows[reach][reach] = 'K';
  for (const Direction way : {first, second})
    rows[reach + reach * way.rows][reach + reach * way.columns] = 'Q';
  return spell_unturned(rows, 2);
}

/// Two kings with equal walks. As text the second comes first, and on different rows it also has
/// the lower column.
std::string far_kings(Random& random, bool share_a_row) {
  Rows rows = scatter(random, random.between(21, 30), "NT");
  const int row = random.between(1, 8);
  const int near = random.between(1, 8);
  const int far = random.between(11, 18);
  const auto add_walk = [&rows](int top, int column) {
    for (int i = 0; i < 3; ++i) rows[top + i][column] = "KPQ"[i];
  };
  add_walk(row, share_a_row ? near : far);
  add_walk(share_a_row ? row : far, share_a_row ? far : near);
  return spell_unturned(rows, 2);
}

/// Kings and queens on every third cell, and only one pair, late in the grid, with pawns between.
std::string crowd(Random& random, int size) {
  Rows rows = scatter(random, size, "NT");
  for (int row = 0; row < size; row += 3) {
    for (int column = 0; column < size; column += 3)
      rows[row][column] = random.percent(50) ? 'K' : 'Q';
  }
  const int row = 3 * random.between(size / 4, size / 3 - 1);
  const int column = 3 * random.below(size / 3 - 1);
  rows[row].replace(column, 4, "KPPQ");
  return spell_unturned(rows, any_requirement(random));
}

}  // namespace

std::vector<Generator> jocdesah_generators() {
  std::vector<Generator> generators{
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
    generators.push_back({concat("toll-", toll), concat("the best walk pays exactly ", toll),
                          [toll](Random& random) { return exact_toll(random, toll); }, false, 2});
  }
  for (int toll = 1; toll < 15; toll += 2) {
    generators.push_back({concat("detour-", toll),
                          concat("a long walk pays ", toll, ", and a short one ", toll + 1),
                          [toll](Random& random) { return detour(random, toll); }, false, 1});
  }
  for (auto first = directions.begin(); first != directions.end(); ++first) {
    for (auto second = first + 1; second != directions.end(); ++second) {
      generators.push_back(
          {concat(first->name, '-', second->name),
           concat("a tie between ", first->name, " and ", second->name),
           [first, second](Random& random) { return tied_queens(random, *first, *second); }, false,
           1});
    }
  }
  generators.insert(
      generators.end(),
      {
          {"false-economy", "the cheaper start ends dearer", false_economy},
          {"far-rows", "tied kings on rows of one and two digits",
           [](Random& random) { return far_kings(random, false); }},
          {"far-columns", "tied kings in columns of one and two digits",
           [](Random& random) { return far_kings(random, true); }},
          {"crowd", "dozens of kings and queens",
           [](Random& random) { return crowd(random, random.between(15, 30)); }},
          {"free-lives", "question 1, with a king beside a queen",
           [](Random& random) { return spell(random, forced_toll(random, 0, 2, 20), 1); }},
          {"medium-lives", "question 1, with sides of 13 to 99",
           [](Random& random) { return lives_of_any_toll(random, 13, 99); }},
          {"largest-lives", "question 1, 100 x 100",
           [](Random& random) { return lives_of_any_toll(random, largest_size, largest_size); },
           true},
          {"largest-crowd", "100 x 100, with over 1,000 kings and queens",
           [](Random& random) { return crowd(random, largest_size); }, true},
      });
  return generators;
}

}  // namespace mansuba::contest
