// The rules of help and self play lose no solution.
#include "naive/naive_problem.hpp"
#include "naive/played_back.hpp"
#include "naive/pruning_checks.hpp"
#include "naive/random_problems.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

void expect_same_without_pruning(const std::string& stipulation, int runs, int most_men) {
  for_seeds(slow_runs(runs), [&](Random& random) {
    const Position position = naive::random_problem(random, stipulation, most_men);
    EXPECT_EQ(naive::check_pruning(position, stipulation).fault, "");
  });
}

TEST(Pruning, FinalesGiveTheNaiveSolutions) {
  for (const char* text : {"h#1.5", "h#2", "h=1.5", "ser-#3", "ser-=3", "ser-h#3", "ser-s#2"}) {
    const problem::Stipulation stipulation = problem::parse_stipulation(text);
    for_seeds(slow_runs(6), [&](Random& random) {
      const Position position = naive::played_back(random, stipulation, 5).position;
      const problem::Solution solution =
          naive::solve_with(naive::always_pruning, position, stipulation, {.limit = 1'000'000},
                            {.portable = random.percent(50)});
      std::vector<std::string> lines;
      lines.reserve(solution.lines.size());
      for (const auto& line : solution.lines) lines.push_back(join(line, " ", to_uci));
      EXPECT_EQ(lines, naive::solutions_of(naive::Mailbox(to_fen(position)), text))
          << to_fen(position);
    });
  }
}

TEST(Pruning, LosesNoSelfmate) {
  for (const char* stipulation : {"s#1", "s#2"}) expect_same_without_pruning(stipulation, 12, 14);
}

TEST(Pruning, AllowsForCastlingPromotionAndEnPassant) {
  struct Example {
    const char* fen;
    const char* stipulation;
    const char* move;
  };
  for (const Example& example : {
           Example{"8/8/8/8/8/8/R7/2k1K2R w K -", "ser-#2", "e1g1"},
           Example{"r3k3/8/8/8/8/8/8/1R2KQ2 b q -", "h#2", "e8c8"},
           Example{"6br/5Ppk/6pp/8/8/8/8/K7 w - -", "ser-#2", "f7f8n"},
           Example{"8/8/8/8/8/1K6/7p/k5BR b - -", "h#2", "h2g1b"},
           // En passant opens a line through the pawn that is taken, and then through both pawns.
           Example{"5bkr/3p2pp/8/4P3/8/1B6/8/K7 b - -", "h#1", "d7d5"},
           Example{"8/3p1K2/7p/R3P2k/6pp/8/8/8 b - -", "h#1", "d7d5"},
           Example{"7k/5K2/8/6pP/8/8/8/R7 w - g6", "ser-#2", "h5g6"},
       }) {
    const Position position = parse_fen(example.fen);
    EXPECT_EQ(naive::check_pruning(position, example.stipulation).fault, "");
    const problem::Solution solution =
        problem::solve(position, problem::parse_stipulation(example.stipulation));
    EXPECT_TRUE(std::any_of(solution.lines.begin(), solution.lines.end(), [&](const auto& line) {
      return to_uci(line.front()) == example.move;
    })) << example.fen;
  }
}

TEST(Pruning, ThreadsAndLittleMemoryChangeNoLongHelpmate) {
  const Position position = parse_fen("k7/pr5q/p7/8/8/8/8/K1B5 b - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("h#6");
  const problem::Solution alone = problem::solve(position, stipulation);
  EXPECT_EQ(alone.count, 184U);
  for (const Budget& budget : {Budget{.threads = 3}, Budget{.memory_bytes = 8 << 20}})
    EXPECT_EQ(problem::solve(position, stipulation, {}, budget).lines, alone.lines);
}

TEST(Pruning, LockedMenAreLeftToTheSearchOfAllMoves) {
  const Position position = parse_fen("k1b5/1p1p4/1P1Pp1p1/4P1P1/1p1p4/1P1P4/8/2B4K b - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("h#6");
  const problem::Solution plain = naive::solve_with(problem::Pruning::off(), position, stipulation);
  const problem::Solution raced = problem::solve(position, stipulation);
  EXPECT_EQ(raced.count, plain.count);
  EXPECT_LT(2 * raced.nodes, naive::solve_with(naive::always_pruning, position, stipulation).nodes);
}

TEST(Pruning, SavesMostOfALongHelpmate) {
  const Position position = parse_fen("8/1p6/8/3k4/8/8/1P6/K7 b - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("h#6");
  EXPECT_LT(50 * problem::solve(position, stipulation).nodes,
            naive::solve_with(problem::Pruning::off(), position, stipulation).nodes);
}

}  // namespace
}  // namespace mansuba::test
