#include <pthread.h>

#include "mansuba/mate.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/tour.hpp"
#include "mansuba/walk.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// A normal size for a thread of a server or a phone app.
void on_small_stack(std::function<void()> work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
  const auto run = [](void* call) -> void* {
    (*static_cast<std::function<void()>*>(call))();
    return nullptr;
  };
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

TEST(SmallStack, HoldsTheDeepestMateSearch) {
  on_small_stack([] {
    for (const bool first : {false, true}) {
      const mate::Result result = mate::solve(parse_fen("7k/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - -"),
                                              {mate::longest_mate, first});
      EXPECT_EQ(result.no_mate_within, mate::longest_mate);
    }
  });
}

TEST(SmallStack, HoldsTheLongestProblems) {
  on_small_stack([] {
    for (const char* text : {"h#120", "s#120", "ser-h=120"}) {
      const problem::Solution solution = problem::solve(
          parse_fen("7k/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - -"), problem::parse_stipulation(text));
      EXPECT_EQ(solution.status, Status::none) << text;
    }
  });
}

TEST(SmallStack, HoldsTheLargestTourAndWalk) {
  on_small_stack([] {
    Random random(1);
    tour::Puzzle puzzle{26, 26, {{{0, 0}, {Role::knight}}}, "land"};
    for (int i = 1; i <= 64; ++i) puzzle.targets.push_back({i * 10 % 26, i * 10 / 26});
    EXPECT_TRUE(tour::solve(puzzle, {}, {.seconds = 2}).solution);
    const std::string_view kinds = "ABCDEFGHIJLMNOPRSTUVWXYZ0123456789";
    walk::Rules rules{.tolls = {}, .lives = std::nullopt};
    for (const char kind : kinds) rules.tolls[kind] = 1;
    walk::Grid grid;
    for (int row = 0; row < 60; ++row) {
      std::string cells;
      while (cells.size() < 60) cells += random.pick(kinds);
      if (row == 0 || row == 59) cells[row] = row == 0 ? 'K' : 'Q';
      grid.add_row(cells);
    }
    EXPECT_TRUE(walk::solve(grid, rules, {}, {.seconds = 1}).walk);
  });
}

}  // namespace
}  // namespace mansuba::test
