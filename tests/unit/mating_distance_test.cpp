#include "self/mating_distance.hpp"

#include "naive/played_back.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

int forced_moves(const Position& position, int moves) {
  search::NodeLimit unlimited(nullptr);
  return self::MatingDistance<chess::Portable>().forced_moves(chess::board_of(position), moves, 0,
                                                              unlimited);
}

TEST(MatingDistance, NeverAsksMoreThanALineThatMates) {
  int exact = 0;
  for (const int moves : {2, 3, 4, 5}) {
    for_seeds(moves < 4 ? 1500 : 300, [&](Random& random) {
      // A reflexmate's line is played back at random: the attacker starts, and is mated in the end.
      const auto [position, line] = naive::played_back(
          random, {.play = problem::Play::reflex, .plies = 2 * moves}, random.between(3, 8));
      Position now = position;
      int others = 0;
      for (std::size_t ply = 0; ply + 1 < line.size(); now = now.after(line[ply++]))
        others += ply % 2 == 1 && now.setup().men[line[ply].from].role != Role::king ? 1 : 0;
      const int forced = forced_moves(position, static_cast<int>(line.size() / 2));
      EXPECT_LE(forced, others) << to_fen(position) << ' ' << join(line, " ", to_uci);
      exact += forced > 0 && forced == others ? 1 : 0;
    });
  }
  EXPECT_GT(exact, 10);  // or a bound of 0 would pass
}

TEST(MatingDistance, CountsAPawnsWay) {
  const Position position = parse_fen("3k4/8/4B1p1/8/5B2/Q6K/6P1/8 w - -");
  EXPECT_EQ(forced_moves(position, 3), 3);
  EXPECT_EQ(forced_moves(parse_fen("8/8/8/8/8/5k2/4p3/R5K1 w - -"), 3), 0);
}

}  // namespace
}  // namespace mansuba::test
