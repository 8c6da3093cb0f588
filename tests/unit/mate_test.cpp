#include "mansuba/mate.hpp"

#include "mansuba/notation.hpp"
#include "mate/table.hpp"
#include "twins/mailbox.hpp"
#include "twins/mate_checks.hpp"
#include "twins/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

const char* const start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// Draws again, a few times, while the position is trivial or has no mate.
Position interesting_position(Random& random, int most_men, int moves) {
  for (int tries = 0;; ++tries) {
    const Position position = twins::random_position(random, most_men);
    if (mate::solve(position, {moves}).moves >= moves - 1 || tries == 3) return position;
  }
}

void expect_naive_answer(const Position& position, int moves) {
  const std::string fen = to_fen(position);
  const mate::Result result = mate::solve(position, {.max_moves = moves, .tree = true});
  EXPECT_EQ(twins::fault_in_keys(fen, moves, result), "") << fen;
  EXPECT_EQ(twins::fault_in_proof(fen, result), "") << fen;
  const mate::Result cramped =
      mate::solve(position, {moves}, {.memory_bytes = 1, .portable = true});
  EXPECT_EQ(cramped.keys, result.keys) << fen;
  EXPECT_EQ(cramped.solution, result.solution) << fen;
}

TEST(Mate, AgreesWithAFullSearchInTwo) {
  for_seeds(1500,
            [](Random& random) { expect_naive_answer(interesting_position(random, 16, 2), 2); });
}

TEST(Mate, AgreesWithAFullSearchInThree) {
  for_seeds(120,
            [](Random& random) { expect_naive_answer(interesting_position(random, 8, 3), 3); });
}

TEST(Mate, AgreesWithAFullSearchInFour) {
  for_seeds(8, [](Random& random) { expect_naive_answer(interesting_position(random, 5, 4), 4); });
}

TEST(Mate, ThreadsAndTableSizeChangeNothing) {
  for_seeds(60, [](Random& random) {
    const Position position = interesting_position(random, 8, 5);
    const mate::Result plain = mate::solve(position, {.max_moves = 5, .tries = true});
    const mate::Result shared = mate::solve(position, {.max_moves = 5, .tries = true},
                                            {.memory_bytes = 50'000, .threads = 3});
    EXPECT_EQ(shared.keys, plain.keys) << to_fen(position);
    EXPECT_EQ(shared.solution, plain.solution) << to_fen(position);
    EXPECT_EQ(shared.tries.size(), plain.tries.size()) << to_fen(position);
  });
}

TEST(Mate, FirstFindsAMateExactlyWhenThereIsOne) {
  for_seeds(120, [](Random& random) {
    const Position position = interesting_position(random, 8, 5);
    const std::string fen = to_fen(position);
    const mate::Result exact = mate::solve(position, {5});
    const bool is_cramped = random.percent(30);
    const Budget budget{.memory_bytes = is_cramped ? 20'000U : 1U << 30,
                        .threads = random.between(1, 2)};
    const mate::Result any =
        mate::solve(position, {.max_moves = 5, .first = true, .tree = !is_cramped}, budget);
    EXPECT_EQ(any.status, exact.status) << fen;
    EXPECT_GE(any.moves, exact.moves) << fen;
    EXPECT_LE(any.no_mate_within, exact.no_mate_within) << fen;
    EXPECT_TRUE(!any.shortest || any.moves == exact.moves) << fen;
    EXPECT_EQ(twins::fault_in_proof(fen, any), "") << fen;
  });
}

TEST(Mate, TriesFailToExactlyOneDefence) {
  for_seeds(100, [](Random& random) {
    const Position position = interesting_position(random, 10, 2);
    const mate::Result result = mate::solve(position, {.max_moves = 2, .tries = true});
    const twins::Mailbox board(to_fen(position));
    std::vector<std::string> expected;
    for (const std::string& move : board.moves()) {
      const auto replies = twins::refutations(board, move, result.moves == 1 ? 1 : 2);
      if (replies.size() == 1) expected.push_back(move + replies.front());
    }
    std::vector<std::string> found;
    found.reserve(result.tries.size());
    for (const auto& [move, refutation] : result.tries)
      found.push_back(to_uci(move) + to_uci(refutation));
    EXPECT_EQ(found, expected) << to_fen(position);
  });
}

TEST(Mate, KnowsTheSpecialMoves) {
  const auto keys = [](const char* fen, int moves) {
    return uci(mate::solve(parse_fen(fen), {moves}).keys);
  };
  EXPECT_THAT(keys("8/8/8/8/8/8/R7/R3K2k w Q -", 1), ElementsAre("e1c1"));
  EXPECT_THAT(keys("8/8/1R6/k1pP3R/8/1K6/8/6B1 w - c6", 1), testing::Contains("d5c6"));
  EXPECT_THAT(keys("8/k1P5/2K5/8/8/8/8/8 w - -", 2), ElementsAre("c7c8r")) << "a queen stalemates";
  EXPECT_THAT(keys("kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2), ElementsAre("a1a6")) << "zugzwang";
}

TEST(Mate, RunningOutIsUndecidedWithWhatWasProved) {
  const std::atomic<bool> cancel = true;
  for (const bool first : {false, true}) {
    const mate::Result result =
        mate::solve(parse_fen(start_fen), {20, first}, {.threads = 2, .cancel = &cancel});
    EXPECT_EQ(result.status, Status::undecided);
    EXPECT_EQ(result.shortage, Shortage::cancelled);
    EXPECT_GE(result.no_mate_within, 2);
  }
  EXPECT_EQ(mate::solve(parse_fen(start_fen), {20}, {.seconds = 0}).shortage, Shortage::time);
  const Position ending = parse_fen("8/8/8/8/8/2k5/7R/1K4R1 w - -");
  EXPECT_EQ(mate::solve(ending, {.max_moves = 8, .tree = true}, {.memory_bytes = 4000}).shortage,
            Shortage::memory);
}

TEST(Table, TellsApartPositionsWithOneHash) {
  mate::Table table(1 << 20);
  const mate::Key key(chess::board_of(parse_fen(start_fen)));
  table.record(key, mate::Bounds::failure(3));
  mate::Key other_men = key;
  other_men.men.planes[3] ^= 1;
  mate::Key other_rights = key;
  other_rights.rights ^= 2;
  EXPECT_EQ(table.find(key).fails_within, 3);
  EXPECT_EQ(table.find(other_men).fails_within, 0);
  EXPECT_EQ(table.find(other_rights).fails_within, 0);
}

}  // namespace
}  // namespace mansuba::test
