#include "mansuba/mate.hpp"

#include "mansuba/notation.hpp"
#include "mansuba/session.hpp"
#include "mansuba/write.hpp"
#include "naive/mailbox.hpp"
#include "naive/mate_checks.hpp"
#include "naive/printed_tree.hpp"
#include "naive/random_positions.hpp"
#include "search/table.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

const char* const start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// Draws again, a few times, while the position is trivial or has no mate.
Position interesting_position(Random& random, int most_men, int moves) {
  for (int tries = 0;; ++tries) {
    const Position position = naive::random_position(random, most_men);
    if (mate::solve(position, {moves}).moves >= moves - 1 || tries == 3) return position;
  }
}

std::vector<std::string> spelled(const std::vector<mate::Try>& tries) {
  std::vector<std::string> names;
  names.reserve(tries.size());
  for (const auto& [move, refutation] : tries) names.push_back(to_uci(move) + to_uci(refutation));
  return names;
}

void expect_naive_answer(const Position& position, int moves) {
  const std::string fen = to_fen(position);
  const mate::Result result = mate::solve(position, {.max_moves = moves, .tree = true});
  EXPECT_EQ(naive::fault_in_keys(fen, moves, result), "") << fen;
  EXPECT_EQ(naive::fault_in_proof(fen, result), "") << fen;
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

TEST(Mate, ThePrintedTreeCanBePlayedOut) {
  const auto expect_true_text = [](const Position& position) {
    const Audit audit =
        Session().solve(read_text(to_fen(position)).at(0), {.tree = true, .max_moves = 4}).at(0);
    if (!audit.length) return;
    std::string text = Writer("text").text_of(audit);
    text.erase(0, text.find("\n1.") + 1);
    EXPECT_EQ(naive::fault_in_printed_tree(to_fen(position), text), "") << to_fen(position) << '\n'
                                                                        << text;
  };
  expect_true_text(parse_fen("4Q3/8/8/3pP3/3p1BN1/4p2P/6k1/4K2R w K -"));
  for_seeds(150, [&](Random& random) { expect_true_text(interesting_position(random, 12, 4)); });
}

TEST(Mate, ThreadsAndTableSizeChangeNothing) {
  for_seeds(60, [](Random& random) {
    const Position position = interesting_position(random, 8, 5);
    const mate::Result plain = mate::solve(position, {.max_moves = 5, .tries = true});
    const mate::Result shared = mate::solve(position, {.max_moves = 5, .tries = true},
                                            {.memory_bytes = 50'000, .threads = 3});
    EXPECT_EQ(shared.keys, plain.keys) << to_fen(position);
    EXPECT_EQ(shared.solution, plain.solution) << to_fen(position);
    EXPECT_EQ(spelled(shared.tries), spelled(plain.tries)) << to_fen(position);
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
    EXPECT_EQ(naive::fault_in_proof(fen, any), "") << fen;
  });
}

TEST(Mate, FirstProvesLongMatesAgainstEveryDefence) {
  const std::vector<std::pair<std::string, int>> long_mates{{"8/8/7N/8/5p2/5p2/p7/k1K5 w - -", 6},
                                                            {"8/8/8/4k3/8/8/8/KQ6 w - -", 10},
                                                            {"8/8/8/8/8/2k5/8/1K4Q1 w - -", 9},
                                                            {"8/8/8/8/8/2K5/7R/k7 b - -", 0},
                                                            {"8/2k5/8/3K4/8/8/8/7R w - -", 10}};
  for (const auto& [fen, limit] : long_mates) {
    for (const int threads : {1, 2}) {
      const mate::Options options{.max_moves = limit > 0 ? limit : 8, .first = true, .tree = true};
      const mate::Result any = mate::solve(parse_fen(fen), options, {.threads = threads});
      EXPECT_EQ(any.status, limit > 0 ? Status::solved : Status::none) << fen;
      EXPECT_TRUE(limit == 0 || (any.moves > 5 && any.moves <= limit && any.tree)) << fen;
      EXPECT_EQ(naive::fault_in_proof(fen, any), "") << fen;
    }
  }
}

// Any change in the search changes this number, and nothing else may. Update it on purpose.
TEST(Mate, KeepsItsNodeSignature) {
  std::uint64_t nodes = 0;
  for (const Position& position : naive::game_positions(100, false)) {
    for (const bool first : {false, true}) nodes += mate::solve(position, {4, first}).nodes;
  }
  EXPECT_EQ(nodes, 3'282'503U);
}

TEST(Mate, TriesFailToExactlyOneDefence) {
  for_seeds(100, [](Random& random) {
    const Position position = interesting_position(random, 10, 2);
    const mate::Result result = mate::solve(position, {.max_moves = 2, .tries = true});
    const naive::Mailbox board(to_fen(position));
    std::vector<std::string> expected;
    for (const std::string& move : board.moves()) {
      const auto replies = naive::refutations(board, move, result.moves == 1 ? 1 : 2);
      if (replies.size() == 1) expected.push_back(move + replies.front());
    }
    EXPECT_EQ(spelled(result.tries), expected) << to_fen(position);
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
  EXPECT_THAT(keys("Nkr5/3P4/KB6/8/8/8/2N5/8 w - -", 2), testing::Contains("b6a7"))
      << "a capture mates";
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
  search::Table table(1 << 20);
  const search::Key key(chess::board_of(parse_fen(start_fen)));
  table.record(key, search::Bounds::failure(3));
  search::Key other_men = key;
  other_men.men.planes[3] ^= 1;
  search::Key other_rights = key;
  other_rights.rights ^= 2;
  EXPECT_EQ(table.find(key).fails_within, 3);
  EXPECT_EQ(table.find(other_men).fails_within, 0);
  EXPECT_EQ(table.find(other_rights).fails_within, 0);
}

}  // namespace
}  // namespace mansuba::test
