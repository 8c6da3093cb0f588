#include "naive/random_routes.hpp"

#include "naive/naive_routes.hpp"
#include "tour/squares.hpp"
#include "walk/set_search.hpp"

namespace naive {
namespace {

using namespace mansuba;

std::vector<tour::Square> shuffled_squares(Random& random, const tour::Puzzle& puzzle) {
  std::vector<tour::Square> squares(static_cast<std::size_t>(puzzle.files) * puzzle.ranks);
  for (int i = 0; i < static_cast<int>(squares.size()); ++i)
    squares[i] = {i % puzzle.files, i / puzzle.files};
  random.shuffle(squares);
  return squares;
}

std::string shown(const tour::Puzzle& puzzle) {
  const auto name = [](tour::Square square) { return name_of(square); };
  return concat(
      puzzle.rules, ' ', puzzle.files, 'x', puzzle.ranks, " men ",
      join(puzzle.men, ",",
           [](const tour::Man& man) { return piece_letter(man.piece) + name_of(man.square); }),
      " targets ", join(puzzle.targets, ",", name), puzzle.end ? " end " + name(*puzzle.end) : "",
      puzzle.end_beside ? " beside " + name(*puzzle.end_beside) : "",
      puzzle.ordered ? " ordered" : "", puzzle.avoid_attacked ? " avoid" : "");
}

std::vector<std::pair<int, int>> path_of(const std::optional<walk::Walk>& walk) {
  std::vector<std::pair<int, int>> path;
  if (walk) walk->for_each_cell([&](walk::Cell cell) { path.emplace_back(cell.row, cell.column); });
  return path;
}

/// The solver turns to its sieve only on grids too hard for the naive search. Here it does at once.
std::optional<walk::Walk> sifted_walk(const walk::Grid& grid, const walk::Rules& rules,
                                      bool portable) {
  const Budget budget{.portable = portable};
  Meter meter(budget);
  const walk::Tariff tariff(grid, rules);
  walk::TileSearch search(grid, rules.diagonal, meter);
  walk::Result result;
  walk::BestWalk best(search, tariff, result.walk);
  walk::search_sets(walk::Regions(grid, tariff, rules.diagonal, meter), tariff, best,
                    result.lower_bound, meter, 0);
  return result.walk;
}

}  // namespace

tour::Puzzle random_fixed_tour(Random& random, int longest_side, int most_targets) {
  tour::Puzzle puzzle{random.between(2, longest_side), random.between(2, longest_side)};
  const std::vector<tour::Square> squares = shuffled_squares(random, puzzle);
  puzzle.rules = random.percent(50) ? "visit" : "land";
  puzzle.ordered = random.percent(25);
  puzzle.avoid_attacked = random.percent(30);
  puzzle.men.push_back({squares[0], {static_cast<Role>(random.between(2, 6)), Color::white}});
  for (int i = random.below(squares.size() / (puzzle.avoid_attacked ? 16 : 6) + 2); i > 0; --i) {
    puzzle.men.push_back({squares[i], {static_cast<Role>(random.between(1, 6)), Color::black}});
  }
  for (int left = random.between(1, most_targets); left > 0; --left)
    puzzle.targets.push_back(random.pick(squares));
  if (random.percent(50))
    (random.percent(50) ? puzzle.end : puzzle.end_beside) =
        random.percent(20) ? squares[0] : random.pick(squares);
  return puzzle;
}

tour::Puzzle random_changing_tour(Random& random, const std::string& rules) {
  tour::Puzzle puzzle{.rules = rules};
  if (random.percent(50)) {
    puzzle.files = random.between(4, 8);
    puzzle.ranks = random.between(4, 8);
  }
  std::vector<tour::Square> squares = shuffled_squares(random, puzzle);
  const auto add = [&](Role role, Color color, int rank = -1) {
    const auto fits = [&](tour::Square square) {
      return rank >= 0 ? square.rank == rank
                       : role != Role::pawn || square.rank % (puzzle.ranks - 1) != 0;
    };
    const auto square = std::find_if(squares.begin(), squares.end(), fits);
    if (square == squares.end()) return;
    puzzle.men.push_back({*square, {role, color}});
    squares.erase(square);
  };
  const bool has_two_movers = random.percent(25);
  const auto role = static_cast<Role>(random.between(1, 6));
  add(role, Color::white, role == Role::pawn && random.percent(50) ? 1 : -1);
  if (has_two_movers) add(static_cast<Role>(random.between(2, 3)), Color::white);
  if (rules == "maze") add(Role::king, Color::black);
  for (int left = random.between(1, has_two_movers ? 2 : 4); left > 0; --left) {
    if (rules == "stars" && (puzzle.targets.empty() || random.percent(80))) {
      puzzle.targets.push_back(squares.back());
      squares.pop_back();
    } else {
      const auto black = static_cast<Role>(std::max(1, random.between(0, 5)));
      add(black, Color::black, black == Role::pawn && random.percent(50) ? 3 : -1);
    }
  }
  return puzzle;
}

tour::Puzzle random_lone_mover_tour(Random& random) {
  tour::Puzzle puzzle{random.between(3, 6), random.between(4, 5)};
  puzzle.rules = "stars";
  const std::vector<tour::Square> squares = shuffled_squares(random, puzzle);
  puzzle.men.push_back({squares[0], {static_cast<Role>(random.between(2, 6)), Color::white}});
  const bool is_bishop = puzzle.men[0].piece.role == Role::bishop;
  const auto colour = [](tour::Square square) { return (square.file + square.rank) % 2; };
  for (std::size_t i = 1; i < squares.size(); ++i) {
    const bool is_in_reach = !is_bishop || colour(squares[i]) == colour(squares[0]);
    if (is_in_reach && puzzle.targets.size() < 9) {
      puzzle.targets.push_back(squares[i]);
    } else if (puzzle.men.size() < 3 && random.percent(10)) {
      puzzle.men.push_back({squares[i], {Role::knight, Color::black}});
    }
  }
  return puzzle;
}

std::string fault_in_tour(const tour::Puzzle& puzzle, const Budget& budget) {
  const NaiveTour expected = naive_tour(puzzle);
  // A search that need not count takes short cuts of its own.
  for (const bool count : {false, true}) {
    const tour::Result result = tour::solve(puzzle, {.count = count}, budget);
    std::vector<std::string> moves;
    for (const tour::Move& move : result.solution.value_or(tour::Route{}))
      moves.push_back(name_of(move));
    if (result.status != (expected.solution ? Status::solved : Status::none))
      return "the status of " + shown(puzzle);
    if (moves != expected.solution.value_or(moves)) return "the route of " + shown(puzzle);
    if (!count) continue;
    // The naive count wraps around, so the last 64 bits are compared.
    std::uint64_t exact = 0;
    for (const char digit : result.exact_count) exact = 10 * exact + (digit - '0');
    if (exact != expected.count || (result.count != expected.count && !result.count_overflows))
      return "the count of " + shown(puzzle);
  }
  return "";
}

std::string fault_in_random_walk(Random& random, int longest_side, int most_kinds) {
  std::string kinds = "ABCDEFGHIJLMNOPRSTUVWXYZ0123456789";
  random.shuffle(kinds);
  kinds.resize(random.between(most_kinds / 2, most_kinds));
  walk::Rules rules{{}, std::nullopt, random.percent(30)};
  if (random.percent(30)) rules.lives = random.between(1, 12);
  std::vector<std::int64_t> tolls(128);
  const int style = random.below(4);
  for (const char kind : kinds) {
    const std::array<std::int64_t, 4> styles{1, random.below(4), random.between(1, 50),
                                             std::int64_t{1} << random.below(20)};
    tolls[kind] = rules.tolls[kind] = styles[style];
  }
  const int width = random.between(2, longest_side);
  std::vector<std::string> rows(random.between(1, longest_side), std::string(width, '.'));
  const std::string symbols = kinds + kinds + "#." + (random.percent(30) ? "###" : "");
  for (std::string& row : rows)
    std::generate(row.begin(), row.end(), [&] { return random.pick(symbols); });
  for (int extra = random.percent(30) ? 3 : 0; extra > 0; --extra) {
    std::string& row = rows[random.below(rows.size())];
    row[random.below(row.size())] = "KQ"[extra % 2];
  }
  (random.percent(50) ? rows.front() : rows.back()).front() = 'K';
  rows.back().back() = 'Q';

  walk::Grid grid;
  for (const std::string& row : rows) grid.add_row(row);
  const NaiveWalk expected =
      naive_walk(rows, tolls, rules.lives.value_or(walk::max_toll), rules.diagonal);
  const walk::Result result = walk::solve(grid, rules, {.tradeoffs = true});
  NaiveWalk found;
  found.path = path_of(result.walk);
  for (const auto& [toll, moves] : result.tradeoffs) found.tradeoffs.emplace_back(toll, moves);
  if (found.path == expected.path && found.tradeoffs == expected.tradeoffs &&
      path_of(sifted_walk(grid, rules, random.percent(50))) == expected.path)
    return "";
  return concat(join(rows, "/"), ' ',
                join(kinds, ",", [&](char kind) { return concat(kind, '=', tolls[kind]); }),
                " lives ", rules.lives.value_or(0), rules.diagonal ? " diagonal" : "");
}

}  // namespace naive
