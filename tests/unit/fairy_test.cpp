#include "mansuba/fairy.hpp"

#include "mansuba/read.hpp"
#include "naive/naive_fairy.hpp"
#include "naive/random_problems.hpp"
#include "problem/fairy_search.hpp"
#include "problem/orthodox_search.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

problem::Part part_in(const std::string& text) {
  return parts_of(std::get<ChessPuzzle>(read_text(text).at(0).puzzle).problem).at(0);
}

TEST(Fairy, EachCodeNamesOneManInEachLanguage) {
  for (int number = 1; static_cast<Role>(number) < fairy::role_at(fairy::men.size()); ++number) {
    for (const std::size_t dialect : {0, 1, 2}) {
      const Piece man{static_cast<Role>(number), Color::black, false, number != 6};
      EXPECT_EQ(fairy::piece_of(fairy::token_of(man, dialect), dialect), man) << number;
    }
  }
}

TEST(Fairy, BadBetzaIsRefusedAtItsFault) {
  for (const auto& [betza, cause] : {std::pair{"gNJ", "at 'J'"},
                                     {"(1,)", "like (1,4)"},
                                     {"mc", "at 'c'"},
                                     {"nR", "do not go together"},
                                     {"gt1N", "do not go together"},
                                     {"Ng", "it ends"}}) {
    const std::string text = betza;
    EXPECT_THAT(error_of([&text] { fairy::in_words(text); }), HasSubstr(cause));
  }
}

TEST(Fairy, BothEnginesAgreeOnOrthodoxPlay) {
  std::uint64_t solved = 0;
  for_seeds(slow_runs(150), [&solved](Random& random) {
    const char* stipulation =
        std::array{"hs#2", "hs=2", "hs#1.5", "h#2", "s#2", "#2"}[random.below(6)];
    const Position position = naive::random_problem(random, stipulation, 7);
    const problem::Part part{.name = "",
                             .stipulation = problem::parse_stipulation(stipulation),
                             .setup = position.setup(),
                             .position = position};
    problem::FairySearch search(part, {});
    search.ask(part.stipulation, {});
    const problem::Solution general = search.solve();
    const problem::Solution orthodox = problem::solve(part);
    EXPECT_EQ(general.keys, orthodox.keys) << to_fen(position) << ' ' << stipulation;
    EXPECT_EQ(general.lines, orthodox.lines) << to_fen(position) << ' ' << stipulation;
    solved += general.count > 0 ? 1 : 0;
  });
  EXPECT_GT(solved, 0U);
}

TEST(Fairy, TooManyMenForAKeyAreStillToldApart) {
  const problem::Part part = part_in(
      "rnbqkbnr/pppppppp/(bDU)(bCA)(bZ)(bAL)4/8/8/(wDU)(wCA)(wZ)(wAL)4/PPPPPPPP/RNBQKBNR h#2");
  const problem::Solution solution = problem::solve(part);
  EXPECT_THAT(solution.lines, testing::Contains(testing::ResultOf(
                                  uci, ElementsAre("f7f6", "e2e4", "g7g5", "d1h5"))));
  for (const std::vector<Move>& line : solution.lines) EXPECT_EQ(line.size(), 4U);
}

TEST(Fairy, ALongMaximummerHasTheKeysAndTheLengthOfEachShorterOne) {
  for_seeds(slow_runs(60), [](Random& random) {
    problem::Part part = naive::random_fairy_part(random, "#4", {"BlackMaximummer"}, "");
    const problem::Solution whole = problem::solve(part);
    const problem::Solution shortest = problem::solve(part, {.shortest = true});
    EXPECT_EQ(whole.plies, shortest.plies);
    EXPECT_EQ(whole.none_within, shortest.none_within);
    EXPECT_THAT(whole.keys, testing::IsSupersetOf(shortest.keys));
  });
}

TEST(Fairy, RunningOutIsNoAnswer) {
  for (const char* stipulation : {"h#6", "#9", "s#8", "hs#6", "ser-h#30"}) {
    const problem::Part part =
        part_in(concat("white Ka1 Gb2 Ra3 black Ke5 Qd8 Rh7 Gc6 ", stipulation, " Circe"));
    const problem::Solution solution = problem::solve(part, {}, {.seconds = 0.02, .threads = 2});
    EXPECT_EQ(solution.status, Status::undecided) << stipulation;
  }
}

}  // namespace
}  // namespace mansuba::test
