#include "compose/compose.hpp"
#include "mansuba/read.hpp"
#include "mansuba/session.hpp"
#include "mansuba/tour_notation.hpp"
#include "naive/mailbox.hpp"
#include "naive/random_positions.hpp"
#include "naive/random_routes.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

Audit random_lesson_mate(Random& random, int moves) {
  while (true) {
    const Position position = naive::random_position(random, random.between(4, 7));
    Audit found =
        Session()
            .solve(read_text(to_fen(position)).at(0), {.answer_key = true, .max_moves = moves})
            .at(0);
    if (found.length == moves) return found;
  }
}

std::vector<std::string> naive_keys(const naive::Mailbox& board, int moves) {
  std::vector<std::string> keys = board.moves();
  std::erase_if(keys, [&](const std::string& move) { return !naive::is_key(board, move, moves); });
  return keys;
}

void expect_every_right_move(const naive::Mailbox& board, const problem::Solution& key,
                             problem::NodeId id, int moves) {
  std::vector<std::string> accepted;
  for (const problem::Step& slower : steps_of(key, key.graph.at(id).slower))
    accepted.push_back(to_uci(slower.move));
  for (const problem::Step& attack : steps_of(key, id)) {
    accepted.push_back(to_uci(attack.move));
    const naive::Mailbox attacked = board.after(accepted.back());
    std::vector<std::string> answered;
    for (const problem::Step& defence : steps_of(key, attack.next)) {
      answered.push_back(to_uci(defence.move));
      expect_every_right_move(attacked.after(answered.back()), key, defence.next, moves - 1);
    }
    EXPECT_EQ(answered, attacked.moves());
  }
  EXPECT_THAT(accepted, testing::UnorderedElementsAreArray(naive_keys(board, moves)));
}

TEST(AnswerKeys, HoldEveryRightMoveAndNoOther) {
  for (const int moves : {1, 2, 3}) {
    for_seeds(slow_runs(moves < 3 ? 40 : 4), [moves](Random& random) {
      const Audit found = random_lesson_mate(random, moves);
      const std::string fen = to_fen(found.chess()->part.position.value());
      SCOPED_TRACE(fen);
      const problem::Solution& key = found.chess()->answer_key.value();
      expect_every_right_move(naive::Mailbox(fen), key, key.play, moves);
    });
  }
}

TEST(MateAttempts, AreRightForKeysAndOtherwiseRefuted) {
  for_seeds(slow_runs(30), [](Random& random) {
    const Audit found = random_lesson_mate(random, 2);
    const std::string fen = to_fen(found.chess()->part.position.value());
    const naive::Mailbox board(fen);
    for (const std::string& move : board.moves()) {
      const Attempt attempt =
          Session().solve(*found.record, {.attempt = move}).at(0).attempt.value();
      EXPECT_EQ(!attempt.fault, naive::is_key(board, move, 2)) << fen << move;
      const std::vector<std::string> refutations = naive::refutations(board, move, 2);
      ASSERT_EQ(attempt.refutation.has_value(), !refutations.empty());
      if (attempt.refutation) {
        EXPECT_THAT(refutations, testing::Contains(to_uci(*attempt.refutation)));
      }
    }
  });
}

TEST(Composing, KnowsPositionsThatNoGameReaches) {
  const auto could_arise = [](const char* fen) {
    return compose::could_arise_in_game(chess::board_of(parse_fen(fen)));
  };
  EXPECT_TRUE(could_arise("6k1/5ppp/8/8/8/8/8/R5K1 w"));
  EXPECT_TRUE(could_arise("6k1/8/8/8/8/P7/P7/6K1 w"));
  for (const char* fen : {
           "6k1/8/8/8/8/P7/PP6/6K1 w",    // the pawn on a3 has no file to come from
           "6k1/8/8/8/8/8/1P6/B5K1 w",    // the bishop had no way in
           "6K1/8/8/8/8/8/1PP2PP1/k7 w",  // nor had the black king
           "k7/P1K5/8/8/8/8/8/8 w",       // Black's king had no square to come from
       })
    EXPECT_FALSE(could_arise(fen)) << fen;
}

TEST(TourNotation, ReadsWhatItWrites) {
  for_seeds(200, [](Random& random) {
    const tour::Puzzle puzzle = random.percent(60) ? naive::random_fixed_tour(random, 12, 3)
                                                   : naive::random_changing_tour(random, "capture");
    const tour::Puzzle read = tour::parse_epd(tour::to_epd(puzzle));
    EXPECT_EQ(tour::to_epd(read), tour::to_epd(puzzle));
    std::optional<tour::Route> route = tour::solve(puzzle).solution;
    EXPECT_EQ(tour::solve(read).solution, route);
    if (!route || route->empty()) return;
    EXPECT_EQ(tour::parse_route(read, join(tour::to_san(read, *route), " ")), route);
    EXPECT_EQ(tour::parse_route(read, join(*route, " ", tour::to_uci)), route);
    EXPECT_EQ(tour::find_fault(read, *route), std::nullopt);
    route->pop_back();
    EXPECT_THAT(tour::find_fault(read, *route).value_or(""), HasSubstr("the route"));
  });
}

TEST(TourNotation, NamesWhatIsWrong) {
  const tour::Puzzle puzzle = tour::parse_epd("4/p3/4/R3 w - - rules land; targets a4;");
  EXPECT_EQ(tour::find_fault(puzzle, {{{0, 0}, {0, 3}}}), "move 1 (a1a4) crosses the pawn on a3");
  EXPECT_EQ(tour::find_fault(puzzle, {{{0, 0}, {-7, 90}}}), "move 1 leaves the board");
  EXPECT_THROW(tour::parse_route(puzzle, "Ra4"), InputError);
  EXPECT_THROW(tour::to_san(puzzle, {{{1, 1}, {1, 2}}}), InputError);
  EXPECT_THROW(tour::parse_epd("4/4/4/R3 w - - rules land;"), InputError);
}

}  // namespace
}  // namespace mansuba::test
