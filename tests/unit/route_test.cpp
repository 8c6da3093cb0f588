
#include <set>

#include "naive/naive_routes.hpp"
#include "naive/random_routes.hpp"
#include "notation/fen.hpp"
#include "notation/tour.hpp"
#include "tour/fixed/terrain.hpp"
#include "tour/squares.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

tour::Puzzle puzzle_of(std::string_view placement, const std::string& rules,
                       std::string_view targets = "") {
  tour::Puzzle puzzle = tour::puzzle_on(notation::parse_placement(placement));
  puzzle.rules = rules;
  puzzle.targets = tour::parse_squares(targets);
  return puzzle;
}

std::string spelled(const tour::Route& route) {
  return join(route, " ", [](const tour::Move& move) { return name_of(move); });
}

TEST(FixedTour, AgreesWithBreadthFirstSearch) {
  for_seeds(3000, [](Random& random) {
    EXPECT_EQ(naive::fault_in_tour(naive::random_fixed_tour(random, 8, 5)), "");
  });
}

TEST(FixedTour, AgreesWithFairyLeapersAndRiders) {
  const auto codes = split_words("CA Z GI BU RF GN SQ EK DU N CR ZR GR WR FR AM EM PR WA ET");
  for_seeds(slow_runs(600), [&codes](Random& random) {
    tour::Puzzle puzzle = naive::random_fixed_tour(random, random.percent(10) ? 16 : 9, 4);
    for (tour::Man& man : puzzle.men) {
      if (man.piece.color == Color::white || random.percent(30))
        man.piece.role = *fairy::role_coded(codes[random.below(codes.size())]);
    }
    EXPECT_EQ(naive::fault_in_tour(puzzle), "");
  });
}

TEST(FixedTour, AgreesOnLargeBoards) {
  for_seeds(120, [](Random& random) {
    EXPECT_EQ(naive::fault_in_tour(naive::random_fixed_tour(random, 26, 4), {.portable = true}),
              "");
  });
}

// With little memory no exact table fits, so the bounds and the search over stops are used.
TEST(FixedTour, TheSearchOverStopsAgreesWithTheTables) {
  int compared = 0;
  for_seeds(slow_runs(300), [&compared](Random& random) {
    tour::Puzzle puzzle = naive::random_fixed_tour(random, 12, 1);
    puzzle.ordered = false;
    puzzle.men.resize(std::min<std::size_t>(puzzle.men.size(), 3));
    while (puzzle.targets.size() < 17)
      puzzle.targets.push_back({random.below(puzzle.files), random.below(puzzle.ranks)});
    const tour::Result cramped = tour::solve(puzzle, {}, {.memory_bytes = 400'000});
    const tour::Result plain = tour::solve(puzzle);
    EXPECT_EQ(cramped.status, plain.status);
    EXPECT_EQ(cramped.solution, plain.solution);
    compared += plain.solution ? 1 : 0;
  });
  EXPECT_GT(compared, slow_runs(100));
}

TEST(FixedTour, TheKnightThatAvoidsAQueenTakes158Moves) {
  tour::Puzzle puzzle = puzzle_of("7N/8/8/3q4/8/8/8/8", "land");
  puzzle.ordered = puzzle.avoid_attacked = true;
  for (int index = 63; index >= 0; --index) {
    const tour::Square square{index % 8, index / 8};
    const int files = std::abs(square.file - 3);
    const int ranks = std::abs(square.rank - 4);
    if (files != 0 && ranks != 0 && files != ranks) puzzle.targets.push_back(square);
  }
  EXPECT_EQ(puzzle.targets.size(), 36U);
  EXPECT_EQ(tour::solve(puzzle).solution->size(), 158U);
}

TEST(FixedTour, CountsExactlyPastAWord) {
  tour::Puzzle puzzle = puzzle_of("26/26/26/K25/26/26/26", "land", "z4");
  puzzle.ordered = true;
  const tour::Result one_way = tour::solve(puzzle, {.count = true});
  EXPECT_FALSE(one_way.count_overflows);
  EXPECT_EQ(one_way.exact_count, "57613449201");
  puzzle.targets = tour::parse_squares("z4 a4 z4");
  const tour::Result cubed = tour::solve(puzzle, {.count = true});
  EXPECT_TRUE(cubed.count_overflows);
  EXPECT_EQ(cubed.exact_count, "191236870922000087663159270267601");
  EXPECT_EQ(naive::fault_in_tour(puzzle), "");
}

// Past eight targets, the search of a small board splits them into two groups.
TEST(FixedTour, AgreesOnSmallBoardsWithManyTargets) {
  for_seeds(slow_runs(60), [](Random& random) {
    tour::Puzzle puzzle = naive::random_fixed_tour(random, 6, 1);
    puzzle.ordered = puzzle.avoid_attacked = false;
    for (int more = random.between(9, 15); more > 0; --more)
      puzzle.targets.push_back({random.below(puzzle.files), random.below(puzzle.ranks)});
    EXPECT_EQ(naive::fault_in_tour(puzzle, {.portable = random.percent(50)}), "");
  });
}

TEST(FixedTour, AgreesWhereEverySquareIsToBeVisited) {
  for (const char* board : {"5/5/5/5/Q4", "6/6/6/R5", "5/5/2n2/5/N4", "7/7/7/K6"}) {
    tour::Puzzle puzzle = puzzle_of(board, "visit");
    for (int index = 1; index < puzzle.files * puzzle.ranks; ++index)
      puzzle.targets.push_back({index % puzzle.files, index / puzzle.files});
    EXPECT_EQ(naive::fault_in_tour(puzzle), "");
  }
}

TEST(FixedTour, ARuleMayStopFarFromItsTarget) {
  const std::array<chess::Step, 4> stops{{{7, 7}, {-7, -7}, {25, 0}, {0, 9}}};
  const tour::Terrain terrain(puzzle_of("8/8/8/8/8/8/8/R7", "land", "a1 h8"), {stops, false});
  for (int place = 0; place < terrain.size(); ++place) {
    const bool is_h8 = place == terrain.place_of({7, 7});
    const bool is_a1 = place == terrain.place_of({0, 0});
    EXPECT_EQ(terrain.done_at(place), (is_h8 ? 1U : 0U) | (is_a1 ? 2U : 0U));
  }
}

TEST(ChangingTour, AgreesOnOneManAmongManyStars) {
  for_seeds(slow_runs(40), [](Random& random) {
    EXPECT_EQ(naive::fault_in_tour(naive::random_lone_mover_tour(random)), "");
  });
}

TEST(ChangingTour, AgreesWithBreadthFirstSearch) {
  for (const char* rules : {"stars", "capture", "maze"}) {
    for_seeds(slow_runs(160), [rules](Random& random) {
      EXPECT_EQ(naive::fault_in_tour(naive::random_changing_tour(random, rules)), "");
    });
  }
}

TEST(ChangingTour, AgreesOnMazesWithSeveralMovers) {
  for_seeds(slow_runs(150), [](Random& random) {
    tour::Puzzle puzzle{4, random.between(4, 5), {}, "maze"};
    std::vector<tour::Square> squares(4 * puzzle.ranks);
    for (int i = 0; i < 4 * puzzle.ranks; ++i) squares[i] = {i % 4, i / 4};
    random.shuffle(squares);
    puzzle.men.push_back({squares[0], {Role::king, Color::black}});
    for (int i = 1; i < 6; ++i) {
      const bool is_inner = squares[i].rank % (puzzle.ranks - 1) != 0;
      const auto role = static_cast<Role>(random.between(is_inner ? 1 : 2, i <= 3 ? 6 : 3));
      puzzle.men.push_back({squares[i], {role, i <= 3 ? Color::white : Color::black}});
    }
    EXPECT_EQ(naive::fault_in_tour(puzzle), "");
  });
}

TEST(ChangingTour, KnowsPinsUnderpromotionAndEnPassant) {
  EXPECT_EQ(tour::solve(puzzle_of("7k/6n1/4K3/8/8/8/8/BR6", "maze")).solution->size(), 1U);
  EXPECT_EQ(tour::solve(puzzle_of("8/1n4B1/1r5p/8/7b/1r6/4n3/2B3k1", "maze")).solution->size(), 9U);
  EXPECT_EQ(tour::solve(puzzle_of("8/1n4B1/1r5p/8/8/1r6/4n3/2B3k1", "maze")).solution->size(), 6U);
  EXPECT_EQ(spelled(*tour::solve(puzzle_of("8/P1k5/8/8/8/8/8/8", "maze")).solution), "a7a8n");
  EXPECT_EQ(tour::solve(puzzle_of("8/8/8/k7/2p5/8/1P6/8", "maze")).status, Status::none);
}

TEST(Tour, ListsEachShortestRouteOnceAndTheRefereeAcceptsThem) {
  for_seeds(400, [](Random& random) {
    const std::array<const char*, 3> rules{"stars", "capture", "maze"};
    const tour::Puzzle puzzle = random.percent(50)
                                    ? naive::random_fixed_tour(random, 12, 3)
                                    : naive::random_changing_tour(random, random.pick(rules));
    const tour::Result result = tour::solve(puzzle, {.count = true, .list = 30});
    std::set<std::string> different;
    for (const tour::Route& route : result.routes) {
      different.insert(spelled(route));
      for (const std::string& text : {spelled(route), join(to_san(puzzle, route), " ")}) {
        const notation::Attempt attempt = notation::follow_route(puzzle, text);
        EXPECT_EQ(attempt.fault, std::nullopt) << text;
        EXPECT_EQ(attempt.route, route) << text;
      }
    }
    EXPECT_EQ(different.size(), std::min<std::uint64_t>(*result.count, 30));
  });
}

TEST(Tour, TheRefereeSaysWhereARouteBreaks) {
  const tour::Puzzle puzzle = puzzle_of("8/8/8/p2n4/8/8/8/R7", "land", "a8 h1");
  const auto fault = [&](const char* text) {
    return notation::follow_route(puzzle, text).fault.value_or("none");
  };
  EXPECT_EQ(fault("Rh1 Rh8 Ra8"), "none");
  EXPECT_EQ(fault("a1h1h8a8"), "none");
  EXPECT_EQ(fault("A1, H1, H8, A8"), "none");
  EXPECT_EQ(fault("1. Ra8"), "move 1 (Ra8) crosses the pawn on a5");
  EXPECT_EQ(fault("a1d1 d1d5"), "move 2 (d1d5) lands on the knight on d5");
  EXPECT_EQ(fault("b2"), "move 1 (b2) is not a rook's move");
  EXPECT_EQ(fault("a1a9"), "move 1 (a1a9) leaves the board");
  EXPECT_EQ(fault("h1"), "the route leaves out a8");
  EXPECT_EQ(notation::follow_route(puzzle_of("8/8/2p5/3n4/8/8/8/3R4", "capture"), "Rxd5").fault,
            "move 1 (Rxd5) lets the pawn on c6 capture on d5");
}

TEST(Tour, RunningOutGivesARouteAndABound) {
  const tour::Puzzle changing = puzzle_of("8/8/8/8/8/8/8/1N1NK1N1", "stars",
                                          "a8 c7 e8 h7 g5 d5 b6 f3 h1 h3 e4 f6 b4 a1 h8 a5");
  tour::Puzzle fixed = puzzle_of("8/8/8/8/8/8/8/Q7", "land");
  for (int index = 1; index < 40; ++index) fixed.targets.push_back({index % 8, index / 8});
  for (const tour::Puzzle& hard : {changing, fixed}) {
    const tour::Result result = tour::solve(
        hard, {.count = true}, {.memory_bytes = hard.rules == "land" ? 200'000U : 8U << 20});
    ASSERT_EQ(result.status, Status::undecided);
    ASSERT_TRUE(result.solution);
    EXPECT_EQ(notation::follow_route(hard, spelled(*result.solution)).fault, std::nullopt);
    EXPECT_LE(static_cast<std::size_t>(result.lower_bound), result.solution->size());
  }
}

}  // namespace
}  // namespace mansuba::test
