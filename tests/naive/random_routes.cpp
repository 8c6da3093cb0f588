#include "naive/random_routes.hpp"

#include "naive/naive_routes.hpp"
#include "tour/squares.hpp"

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
  return concat(puzzle.rules, ' ', puzzle.files, 'x', puzzle.ranks, " men ",
                join(puzzle.men, ",",
                     [](const tour::Man& man) {
                       return chess::piece_letter(man.piece) + name_of(man.square);
                     }),
                " targets ", join(puzzle.targets, ",", name),
                puzzle.end ? " end " + name(*puzzle.end) : "",
                puzzle.end_beside ? " beside " + name(*puzzle.end_beside) : "",
                puzzle.ordered ? " ordered" : "", puzzle.avoid_attacked ? " avoid" : "");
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

std::string fault_in_tour(const tour::Puzzle& puzzle, const Budget& budget) {
  const NaiveTour expected = naive_tour(puzzle);
  const tour::Result result = tour::solve(puzzle, {.count = true}, budget);
  std::vector<std::string> moves;
  for (const tour::Move& move : result.solution.value_or(tour::Route{}))
    moves.push_back(name_of(move));
  if (result.status != (expected.solution ? Status::solved : Status::none))
    return "the status of " + shown(puzzle);
  if (moves != expected.solution.value_or(moves)) return "the route of " + shown(puzzle);
  return result.count == expected.count || result.count_overflows ? ""
                                                                  : "the count of " + shown(puzzle);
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
  if (result.walk)
    result.walk->for_each_cell(
        [&](walk::Cell cell) { found.path.emplace_back(cell.row, cell.column); });
  for (const auto& [toll, moves] : result.tradeoffs) found.tradeoffs.emplace_back(toll, moves);
  if (found.path == expected.path && found.tradeoffs == expected.tradeoffs) return "";
  return concat(join(rows, "/", std::identity{}), ' ',
                join(kinds, ",", [&](char kind) { return concat(kind, '=', tolls[kind]); }),
                " lives ", rules.lives.value_or(0), rules.diagonal ? " diagonal" : "");
}

}  // namespace naive
