#include "mansuba/problem.hpp"

#include "model/twin.hpp"
#include "naive/naive_problem.hpp"
#include "naive/random_positions.hpp"
#include "naive/random_problems.hpp"
#include "problem/orthodox_search.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

void expect_naive_solutions(const std::string& stipulation, int runs, int most_men) {
  int solvable = 0;
  for_seeds(slow_runs(runs), [&](Random& random) {
    const Position position = naive::random_problem(random, stipulation, most_men);
    const Budget budget{.threads = random.between(1, 3), .portable = random.percent(50)};
    EXPECT_EQ(naive::fault_in_problem(position, stipulation, budget), "");
    solvable += problem::solve(position, problem::parse_stipulation(stipulation)).count > 0 ? 1 : 0;
  });
  EXPECT_GE(solvable, slow_runs(runs) / 3) << stipulation;
}

TEST(Problem, TheStepsOntoEachSquareAreAllTheLegalMoves) {
  const auto expect_all = [](const Position& position) {
    const problem::OrthodoxSearch search(position, {});
    std::vector<Move> moves;
    for (Square to = 0; to < 64; ++to) {
      for (const problem::Step& step : search.steps(0, position.turn(), to))
        moves.push_back(step.move);
    }
    EXPECT_THAT(moves, testing::UnorderedElementsAreArray(position.legal_moves()))
        << to_fen(position);
  };
  expect_all(parse_fen("r3k3/1P6/8/3pP3/8/8/6P1/R3K2R w KQq d6"));
  for_seeds(slow_runs(200),
            [&](Random& random) { expect_all(naive::random_position(random, 24)); });
}

TEST(Problem, DirectPlayAgreesWithAFullSearch) {
  for (const char* stipulation : {"#1", "=1", "#2", "=2"})
    expect_naive_solutions(stipulation, 30, 9);
  for (const char* stipulation : {"#3", "=3"}) expect_naive_solutions(stipulation, 3, 4);
}

TEST(Problem, HelpPlayAgreesWithAFullSearch) {
  for (const char* stipulation : {"h#0.5", "h#1", "h=1", "h#1.5", "h=1.5"})
    expect_naive_solutions(stipulation, 40, 10);
  for (const char* stipulation : {"h#2", "h=2"}) expect_naive_solutions(stipulation, 12, 6);
}

TEST(Problem, SelfAndReflexPlayAgreeWithAFullSearch) {
  for (const char* stipulation : {"s#1", "s#2", "r#1", "r#2"})
    expect_naive_solutions(stipulation, 12, 10);
  for (const char* stipulation : {"s=1", "s=2", "r=2"}) expect_naive_solutions(stipulation, 12, 8);
}

TEST(Problem, SeriesPlayAgreesWithAFullSearch) {
  for (const char* stipulation : {"ser-#3", "ser-=3", "ser-h#3", "ser-h=3", "ser-s#3"})
    expect_naive_solutions(stipulation, 15, 8);
}

TEST(Problem, ThreadsAndTableSizeChangeNothing) {
  for (const char* text : {"h#3", "s#3", "ser-h#6", "=3"}) {
    for_seeds(slow_runs(4), [text](Random& random) {
      const Position position =
          naive::random_problem(random, text[0] == 's' && text[1] == '#' ? "s#2" : text, 7);
      const problem::Solution plain = problem::solve(position, problem::parse_stipulation(text));
      const problem::Solution shared =
          problem::solve(position, problem::parse_stipulation(text), {},
                         {.memory_bytes = 200 << 20, .threads = 3});
      EXPECT_EQ(shared.lines, plain.lines) << to_fen(position);
      EXPECT_EQ(shared.keys, plain.keys) << to_fen(position);
      EXPECT_EQ(shared.count, plain.count) << to_fen(position);
    });
  }
}

TEST(Problem, RunningOutLeavesTrueSolutions) {
  const Position position = parse_fen("7k/8/5K2/8/8/8/pp4p1/6R1 b - -");
  const problem::Stipulation stipulation = problem::parse_stipulation("h#4");
  const std::atomic<bool> cancel = true;
  for (const Budget& budget : {Budget{.cancel = &cancel}, Budget{.memory_bytes = 100'000}}) {
    const problem::Solution some = problem::solve(position, stipulation, {}, budget);
    EXPECT_EQ(some.status, Status::undecided);
    EXPECT_FALSE(some.lines.empty());
    for (const auto& line : some.lines) {
      naive::Mailbox board(to_fen(position));
      for (const Move move : line) board = board.after(to_uci(move));
      EXPECT_TRUE(board.is_checkmate());
    }
  }
}

TEST(Problem, CountsMoreLinesThanItLists) {
  const Position position = parse_fen("7k/8/5K2/8/8/8/8/R7 b - -");
  const problem::Solution few =
      problem::solve(position, problem::parse_stipulation("h#2"), {.limit = 2});
  EXPECT_EQ(few.lines.size(), 2U);
  EXPECT_EQ(few.count, naive::solutions_of(naive::Mailbox(to_fen(position)), "h#2").size());
  const Position shuffling = parse_fen("7k/5K2/8/8/8/8/8/R7 w - -");
  EXPECT_EQ(problem::solve(shuffling, problem::parse_stipulation("ser-#30"), {.limit = 1}).count,
            ~std::uint64_t{0});
}

TEST(Stipulation, ReadsBackAndRefusesByName) {
  for (const char* text :
       {"#1", "=2", "h#2", "h=0.5", "h#12.5", "s#3", "s=3", "r#2", "ser-#9", "ser-=1", "ser-h#4",
        "ser-h=4", "ser-s#120", "hs#3", "hs=2.5", "semi-r#2", "ser-r#2", "ser-hs#4"})
    EXPECT_EQ(to_string(problem::parse_stipulation(text)), text);
  for (const char* text : {"", "#0", "#121", "#2.5", "hr#3", "h==2", "ser-semi-r#2", "ser-h#2.5",
                           "exact-h#2", "+2", "ser-h#0"})
    EXPECT_THAT(error_of([text] { problem::parse_stipulation(text); }),
                HasSubstr(concat('\'', text, "' is not supported")));
}

TEST(Twins, AreWrittenAsTheyAreRead) {
  for (const char* text :
       {"move b1 c1", "continued remove b2", "exchange a1 b1 add black Sc3", "substitute Q S",
        "shift a1 b2", "rotate 270", "mirror a8<-->h1", "polishtype", "stipulation ser-h=3"})
    EXPECT_EQ(lowercase(problem::to_string(problem::parse_twin(text))), lowercase(text));
}

TEST(Twins, MakeEachPart) {
  const auto placements = [](std::initializer_list<const char*> twins) {
    problem::Problem composed{parse_fen("7k/8/8/8/8/8/1P6/KR6").setup(),
                              problem::parse_stipulation("#1")};
    for (const char* twin : twins) composed.twins.push_back(problem::parse_twin(twin));
    const problem::Part last = parts_of(composed).back();
    return last.position ? to_fen(*last.position).substr(0, to_fen(*last.position).find(' '))
                         : last.error;
  };
  EXPECT_EQ(placements({"move b1 c1"}), "7k/8/8/8/8/8/1P6/K1R5");
  EXPECT_EQ(placements({"move b1 c1", "rem b2"}), "7k/8/8/8/8/8/8/KR6");
  EXPECT_EQ(placements({"move b1 c1", "cont rem b2"}), "7k/8/8/8/8/8/8/K1R5");
  EXPECT_EQ(placements({"exch a1 b1 add black Sc3d3 white Qb2", "continued subst Q S"}),
            "7k/8/8/8/8/2nn4/1N6/RK6");
  EXPECT_EQ(placements({"move h8 g7 shift a1 b2"}), "7k/8/8/8/8/2P5/1KR5/8");
  EXPECT_EQ(placements({"rotate 90"}), placements({"rotate 180 rotate 270"}));
  EXPECT_EQ(placements({"remove b1 rotate 90"}), "k7/8/8/8/8/8/6P1/7K");
  EXPECT_EQ(placements({"mirror a1<-->h1"}), "k7/8/8/8/8/8/6P1/6RK");
  EXPECT_EQ(placements({"mirror a1<-->a8"}), "KR6/1P6/8/8/8/8/8/7k");
  EXPECT_EQ(placements({"mirror a1<-->h8"}), "7K/6PR/8/8/8/8/8/k7");
  EXPECT_EQ(placements({"mirror a8<-->h1"}), "7k/8/8/8/8/8/RP6/K7");
  EXPECT_EQ(placements({"polishtype"}), "7K/8/8/8/8/8/1p6/kr6");
  EXPECT_EQ(placements({"move c3 c4", "continued remove b2"}), "the twin needs a man on c3");
  EXPECT_THAT(placements({"shift a1 a2"}), HasSubstr("h8 off the board"));
  EXPECT_THAT(placements({"move b1 h1"}), HasSubstr("already in check"));
}

}  // namespace
}  // namespace mansuba::test
