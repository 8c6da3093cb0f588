#include "contest/kit/kit.hpp"
#include "contest/traveling_queen.hpp"
#include "mansuba/board.hpp"
#include "mansuba/notation.hpp"
#include "naive/references.hpp"
#include "notation/fen.hpp"
#include "tour/squares.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using contest::judge_jocdesah;
using contest::judge_petrick;
using contest::judge_traveling_queen;

void expect_agreement(const std::vector<contest::Generator>& generators, int runs,
                      contest::Judge judge, std::string (*reference)(const std::string&)) {
  for (const contest::Generator& generator : generators) {
    for_seeds(slow_runs(generator.is_large ? 3 : runs), [&](Random& random) {
      const std::string input = generator.generate(random);
      EXPECT_EQ(judged(judge, input), reference(input)) << input;
    });
  }
}

TEST(Petrick, AgreesWithTheReference) {
  expect_agreement(contest::petrick_generators(), 300, judge_petrick, naive::petrick);
}
TEST(JocDeSah, AgreesWithTheReference) {
  expect_agreement(contest::jocdesah_generators(), 200, judge_jocdesah, naive::jocdesah);
}
TEST(TravelingQueen, AgreesWithTheReference) {
  expect_agreement(contest::traveling_queen_generators(), 150, judge_traveling_queen,
                   naive::traveling_queen);
}

std::string petrick_says(std::string_view placement) {
  const auto men = tour::puzzle_on(notation::parse_placement(placement)).men;
  std::string input = concat(men.size(), '\n');
  for (const auto& [square, piece] : men) {
    input += concat(role_name(piece.role), ' ', lowercase(color_name(piece.color)), ' ',
                    square.file + 1, ' ', square.rank + 1, '\n');
  }
  EXPECT_EQ(judged(judge_petrick, input), naive::petrick(input));
  return judged(judge_petrick, input);
}

TEST(Petrick, KnowsTheRulesOfCheck) {
  EXPECT_EQ(petrick_says("7k/6r1/7K/8/8/8/1B6/3R4"), "Checkmate!\n") << "the rook is pinned";
  EXPECT_EQ(petrick_says("7k/6r1/7K/8/8/8/8/3R4"), "Bad Luck!\n") << "the rook interposes";
  EXPECT_EQ(petrick_says("k1K5/8/8/8/8/8/B7/R7"), "Checkmate!\n") << "discovered check";
  EXPECT_EQ(petrick_says("kb6/1r6/N7/8/8/8/8/R3K3"), "Checkmate!\n") << "double check";
  EXPECT_EQ(petrick_says("k7/8/8/8/8/8/2Q5/7K"), "Bad Luck!\n") << "only stalemate";
  EXPECT_EQ(petrick_says("k7/8/1K6/3n4/8/8/8/7R"), "Bad Luck!\n") << "White is in check";
  EXPECT_EQ(petrick_says("kr6/8/1K6/8/8/8/8/7R"), "Bad Luck!\n") << "the king must step aside";
  EXPECT_EQ(petrick_says("k2b4/8/1K6/8/8/8/8/3R4"), "Checkmate!\n") << "taking the checker mates";
  EXPECT_EQ(petrick_says("7k/R7/8/8/8/8/1RR5/K7"), "Checkmate!\n") << "a third rook";
}

TEST(JocDeSah, BreaksTiesByTheFirstListOfCells) {
  EXPECT_EQ(judged(judge_jocdesah, "2\n3\nKPP\nPPP\nPPQ"), "5\n1 1\n1 2\n1 3\n2 3\n3 3\n")
      << "paths";
  EXPECT_EQ(judged(judge_jocdesah, "2\n3\nTTK\nTTP\nKPQ"), "3\n1 3\n2 3\n3 3\n") << "kings";
  EXPECT_EQ(judged(judge_jocdesah, "1\n2\nKQ\nTT"), "16\n") << "a king beside a queen";
}

TEST(JocDeSah, SolvesGridsPastTheContestsBounds) {
  for_seeds(10, [](Random& random) {
    const int size = random.between(101, 400);
    std::string input = concat("2\n", size, '\n');
    for (int cell = 0; cell < size * size; ++cell) {
      input += cell == 0 ? 'K' : "PCNT"[random.below(4)];
      if (cell % size == size - 1) input += '\n';
    }
    input[input.size() - 2] = 'Q';
    EXPECT_EQ(judged(judge_jocdesah, input), naive::jocdesah(input));
  });
}

TEST(JocDeSah, FindsTheTollWhenBothEndsHaveRoom) {
  constexpr std::size_t size = 400;
  std::string input = "2\n400\n";
  for (std::size_t row = 0; row < size; ++row)
    input += std::string(size, row == size / 2 ? 'N' : 'P') + '\n';
  input[6] = 'K';
  input[input.size() - 2] = 'Q';
  EXPECT_EQ(judged(judge_jocdesah, input), naive::jocdesah(input));
}

/// Ranks from the top; the rest of the board is empty.
std::string queen_input(std::vector<std::string> ranks) {
  ranks.resize(8);
  std::string input = "1\n";
  for (const std::string& rank : ranks) input += rank + std::string(8 - rank.size(), '.') + '\n';
  return input;
}

std::string queen_says(const std::vector<std::string>& ranks) {
  return std::string(split_words(judged(judge_traveling_queen, queen_input(ranks)))[2]);
}

TEST(TravelingQueen, KnowsTheEdgeCases) {
  EXPECT_EQ(queen_says({"QN", "NB"}), "a8") << "no moves";
  EXPECT_EQ(queen_says({"N..Q...B", "PPPPPPPP"}), "d8b8g8") << "over the freed start";
  EXPECT_EQ(queen_says({"N...QP", "PPPPBP"}), "e8b8d8") << "one knight";
  EXPECT_EQ(queen_says({"N...QP", "PPPPPB"}), "e8b8e8") << "back onto the start";
  EXPECT_EQ(queen_says({"NP.Q", "PP.B"}), "impossible") << "a walled-in knight";
}

TEST(TravelingQueen, SolvesBoardsPastTheContestsBounds) {
  for_seeds(12, [](Random& random) {
    std::string men = "QB" + std::string(random.between(15, 21), 'N');
    men.resize(64, '.');
    random.shuffle(men);
    std::vector<std::string> ranks(8);
    for (std::size_t rank = 0; rank < 8; ++rank) ranks[rank] = men.substr(8 * rank, 8);
    const std::string input = queen_input(ranks);
    EXPECT_EQ(judged(judge_traveling_queen, input), naive::traveling_queen(input));
  });
}

TEST(TravelingQueen, ThePortablePathAgrees) {
  for_seeds(20, [](Random& random) {
    StringSource source(
        contest::traveling_queen_generators()[random.between(6, 7)].generate(random));
    LineReader lines(source);
    contest::read_scenarios(lines, [](const contest::Scenario& scenario) {
      const tour::Puzzle puzzle = contest::to_puzzle(scenario);
      EXPECT_EQ(tour::solve(puzzle).solution, tour::solve(puzzle, {}, {.portable = true}).solution);
    });
  });
}

}  // namespace
}  // namespace mansuba::test
