// A search for any one key finds one exactly when there is one.
#include "naive/naive_problem.hpp"
#include "naive/random_problems.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

void expect_line_to_mate(const Position& position, const problem::Solution& solution) {
  ASSERT_THAT(solution.keys, ElementsAre(solution.main_line.front()));
  EXPECT_LE(std::ssize(solution.main_line), solution.plies);
  naive::Mailbox board(to_fen(position));
  for (const Move move : solution.main_line) {
    ASSERT_THAT(board.moves(), testing::Contains(to_uci(move)));
    board = board.after(to_uci(move));
  }
  EXPECT_TRUE(board.is_checkmate());
}

TEST(FirstKey, AgreesWithAFullSearch) {
  int solved = 0;
  for (const char* text : {"s#1", "s#2", "r#2", "#2"}) {
    for_seeds(slow_runs(6), [&](Random& random) {
      const Position position = naive::random_problem(random, text, 8);
      const std::vector<std::string> keys =
          naive::solutions_of(naive::Mailbox(to_fen(position)), text);
      const problem::Solution first =
          problem::solve(position, problem::parse_stipulation(text), {.first = true},
                         {.threads = random.between(1, 3)});
      ASSERT_EQ(first.status, keys.empty() ? Status::none : Status::solved) << to_fen(position);
      if (keys.empty()) return;
      ++solved;
      EXPECT_THAT(keys, testing::Contains(to_uci(first.keys.front())));
      expect_line_to_mate(position, first);
    });
  }
  EXPECT_GE(solved, slow_runs(6));
}

TEST(FirstKey, ProvesALongSelfmateThatTheExactSearchConfirms) {
  const Position position = parse_fen("8/5Q2/8/2R1R3/8/k7/6r1/K2B4 w - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("s#7");
  const problem::Solution first = problem::solve(position, stipulation, {.first = true});
  ASSERT_EQ(first.status, Status::solved);
  EXPECT_EQ(first.main_line.size() % 2, 0U);
  expect_line_to_mate(position, first);
  const problem::Solution rest =
      problem::solve(position.after(first.keys.front()), stipulation, {.after_key = true});
  EXPECT_EQ(rest.status, Status::solved);
}

}  // namespace
}  // namespace mansuba::test
