// The rules of help and self play lose no solution.
#include "naive/pruning_checks.hpp"
#include "naive/random_problems.hpp"
#include "problem/solvers.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

void expect_same_without_pruning(const std::string& stipulation, int runs, int most_men) {
  for_seeds(slow_runs(runs), [&](Random& random) {
    const Position position = naive::random_problem(random, stipulation, most_men);
    EXPECT_EQ(naive::fault_in_pruning(position, stipulation), "");
  });
}

TEST(Pruning, LosesNoHelpOrSeriesSolution) {
  for (const char* stipulation : {"h#1", "h#1.5", "h#2", "h=1.5", "ser-#3", "ser-=3", "ser-h#4"})
    expect_same_without_pruning(stipulation, 12, 10);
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
           Example{"7k/5K2/8/6pP/8/8/8/R7 w - g6", "ser-#2", "h5g6"},
       }) {
    const Position position = parse_fen(example.fen);
    EXPECT_EQ(naive::fault_in_pruning(position, example.stipulation), "");
    const problem::Solution solution =
        problem::solve(position, problem::parse_stipulation(example.stipulation));
    EXPECT_TRUE(std::any_of(solution.lines.begin(), solution.lines.end(), [&](const auto& line) {
      return to_uci(line.front()) == example.move;
    })) << example.fen;
  }
}

TEST(Pruning, SavesMostOfALongHelpmate) {
  const Position position = parse_fen("8/1p6/8/3k4/8/8/1P6/K7 b - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("h#6");
  EXPECT_LT(10 * problem::solve(position, stipulation).nodes,
            problem::solve(position, stipulation, {}, {}, problem::Pruning::off).nodes);
}

}  // namespace
}  // namespace mansuba::test
