#include "mansuba/coach.hpp"

#include <set>

#include "mansuba/tour_notation.hpp"
#include "naive/naive_problem.hpp"
#include "naive/naive_routes.hpp"
#include "naive/random_problems.hpp"
#include "naive/random_routes.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using coach::Outcome;

bool is_accepted(Outcome outcome) {
  return outcome == Outcome::right || outcome == Outcome::solved;
}

template <class Item>
Item any_of_these(Random& random, const std::vector<Item>& items) {
  return items.at(random.between(0, static_cast<int>(items.size()) - 1));
}

std::vector<std::string> naive_solutions(const Position& position, const std::string& kind,
                                         int moves) {
  if (moves == 0) return {};
  return naive::solutions_of(naive::Mailbox(to_fen(position)), concat(kind, moves));
}

/// Replayed, so that the rights are kept too.
Position position_of(const coach::ChessGame& game, Position start) {
  for (const problem::Step& step : game.played()) start = start.after(step.move);
  return start;
}

/// Has every move judged, and gives those that are accepted.
std::vector<Move> accepted_attacks(const coach::ChessGame& game, const Position& start,
                                   const std::string& kind, int moves) {
  std::vector<Move> accepted;
  for (const Move move : moves_of(game.possible_moves())) {
    const coach::Ruling<Move> ruling = game.judge(move);
    if (is_accepted(ruling.outcome)) {
      accepted.push_back(move);
    } else if (ruling.reply) {
      const Position refuted = position_of(game, start).after(move).after(*ruling.reply);
      EXPECT_THAT(naive_solutions(refuted, kind, moves - 1), IsEmpty()) << ruling.reason;
    }
  }
  return accepted;
}

void play_forced_problem(Random& random, const std::string& kind, int length) {
  const Position start = naive::random_problem(random, concat(kind, length), 6);
  SCOPED_TRACE(concat(to_fen(start), ' ', kind, length));
  coach::ChessGame game(start, problem::parse_stipulation(concat(kind, length)));
  for (int moves = length; moves > 0; --moves) {
    const std::vector<Move> accepted = accepted_attacks(game, start, kind, moves);
    ASSERT_THAT(uci(accepted), testing::UnorderedElementsAreArray(
                                   naive_solutions(position_of(game, start), kind, moves)));
    if (accepted.empty() && moves == length) return;
    ASSERT_THAT(accepted, testing::Contains(game.best_play().at(0)));
    const Move move = any_of_these(random, accepted);
    const coach::Ruling<Move> ruling = game.judge(move);
    game.play(move);
    if (ruling.reply) game.play(*ruling.reply);
    ASSERT_EQ(ruling.outcome == Outcome::solved, position_of(game, start).legal_moves().empty());
    if (ruling.outcome == Outcome::solved) return;
  }
  ADD_FAILURE() << "right moves did not reach the goal";
}

TEST(Coach, AcceptsExactlyTheKeysOfForcedPlayAndRefutesTheRest) {
  for (const char* kind : {"#", "=", "s#", "r#"})
    for_seeds(slow_runs(30), [kind](Random& random) { play_forced_problem(random, kind, 2); });
}

/// The moves with which the solutions go on from `played`, in which each move has a blank after it.
std::set<std::string> next_moves(const std::vector<std::string>& solutions,
                                 const std::string& played) {
  std::set<std::string> next;
  for (const std::string& line : solutions) {
    if (line.starts_with(played))
      next.insert(line.substr(played.size(), line.find(' ', played.size()) - played.size()));
  }
  return next;
}

void play_cooperative_problem(Random& random, const std::string& stipulation) {
  const Position start = naive::random_problem(random, stipulation, 5);
  SCOPED_TRACE(concat(to_fen(start), ' ', stipulation));
  const auto solutions = naive::solutions_of(naive::Mailbox(to_fen(start)), stipulation);
  coach::ChessGame game(start, problem::parse_stipulation(stipulation));
  for (std::string played; !next_moves(solutions, played).empty();) {
    std::vector<Move> accepted = moves_of(game.possible_moves());
    std::erase_if(accepted, [&](Move move) { return !is_accepted(game.judge(move).outcome); });
    ASSERT_THAT(uci(accepted), testing::UnorderedElementsAreArray(next_moves(solutions, played)));
    const Move move = any_of_these(random, accepted);
    played += to_uci(move);
    EXPECT_EQ(game.judge(move).outcome == Outcome::solved,
              std::count(solutions.begin(), solutions.end(), played) == 1);
    game.play(move);
    played += ' ';
  }
}

TEST(Coach, AcceptsExactlyTheMovesOfCooperativeSolutions) {
  for (const char* stipulation : {"h#2", "h=2", "h#1.5", "ser-h#2", "ser-#3", "ser-s#2"})
    for_seeds(slow_runs(12),
              [&](Random& random) { play_cooperative_problem(random, stipulation); });
}

/// How many ways to the end consist of accepted moves alone.
std::uint64_t accepted_routes(const coach::TourGame& game, std::size_t length) {
  std::uint64_t routes = 0;
  for (const tour::Move& move : game.possible_moves()) {
    const Outcome outcome = game.judge(move, length, {}).outcome;
    EXPECT_NE(outcome, Outcome::impossible);
    if (!is_accepted(outcome)) continue;
    coach::TourGame next = game;
    next.play(move);
    const std::uint64_t further = outcome == Outcome::solved ? 1 : accepted_routes(next, length);
    EXPECT_GT(further, 0) << "an accepted move leads nowhere";
    routes += further;
  }
  return routes;
}

void expect_every_shortest_route(const tour::Puzzle& puzzle) {
  const naive::NaiveTour expected = naive::naive_tour(puzzle);
  if (!expected.solution || expected.solution->empty() || expected.count > 30) return;
  EXPECT_EQ(accepted_routes(coach::TourGame(puzzle), expected.solution->size()), expected.count)
      << to_epd(puzzle);
}

TEST(Coach, AcceptsExactlyTheShortestRoutes) {
  for_seeds(slow_runs(300), [](Random& random) {
    expect_every_shortest_route(naive::random_fixed_tour(random, 6, 3));
  });
  for (const char* rules : {"stars", "capture", "maze"}) {
    for_seeds(slow_runs(30), [rules](Random& random) {
      expect_every_shortest_route(naive::random_changing_tour(random, rules));
    });
  }
}

/// The least toll in all of a walk that has stood on `cells`, by the naive search.
std::optional<std::int64_t> least_toll_after(std::vector<std::string> rows,
                                             const walk::Rules& rules,
                                             const std::vector<walk::Cell>& cells) {
  std::vector<std::int64_t> tolls(128);
  for (const auto& toll : rules.tolls) tolls[toll.first] = toll.second;
  std::int64_t paid = 0;
  for (const walk::Cell cell : cells) paid += std::exchange(tolls[rows[cell.row][cell.column]], 0);
  if (!cells.empty()) {
    if (rows[cells.back().row][cells.back().column] == 'Q') return paid;
    for (std::string& row : rows) std::replace(row.begin(), row.end(), 'K', '.');
    rows[cells.back().row][cells.back().column] = 'K';
  }
  const naive::NaiveWalk rest = naive::naive_walk(rows, tolls, 1000, rules.diagonal);
  return rest.tradeoffs.empty() ? std::nullopt : std::optional(paid + rest.tradeoffs[0].first);
}

void wander(Random& random, const std::vector<std::string>& rows, const walk::Rules& rules) {
  walk::Grid grid;
  for (const std::string& row : rows) grid.add_row(row);
  const std::optional<std::int64_t> least = least_toll_after(rows, rules, {});
  coach::WalkGame game(grid, rules);
  std::vector<walk::Cell> cells;
  while (least && cells.size() < 12) {
    std::vector<coach::Step> accepted;
    for (const coach::Step step : game.possible_moves()) {
      const Outcome outcome = game.judge(step, *least, {}).outcome;
      cells.push_back(step.to);
      EXPECT_EQ(is_accepted(outcome), least_toll_after(rows, rules, cells) == least);
      cells.pop_back();
      EXPECT_EQ(outcome == Outcome::solved, is_accepted(outcome) && grid.at(step.to) == 'Q');
      if (outcome == Outcome::right) accepted.push_back(step);
    }
    if (accepted.empty()) return;
    const coach::Step step = any_of_these(random, accepted);
    game.play(step);
    cells.push_back(step.to);
  }
}

TEST(Coach, AcceptsExactlyTheStepsThatKeepTheTollLeast) {
  for_seeds(slow_runs(200), [](Random& random) {
    std::vector<std::string> rows(4, "     ");
    for (std::string& row : rows) {
      for (char& cell : row) cell = std::string_view("AABBCC.#").at(random.between(0, 7));
    }
    rows[0][0] = rows[random.between(0, 1)][2] = 'K';
    rows[3][random.between(0, 4)] = 'Q';
    const walk::Rules rules{{{'A', random.between(0, 4)}, {'B', random.between(1, 4)}, {'C', 2}},
                            std::nullopt,
                            random.between(0, 1) == 0};
    SCOPED_TRACE(join(rows, "/"));
    wander(random, rows, rules);
  });
}

}  // namespace
}  // namespace mansuba::test
