#include <map>

#include "mansuba/mate.hpp"
#include "mate/analysis.hpp"
#include "naive/mailbox.hpp"
#include "naive/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// Mostly one in which the side to move gets mated.
Position losing_position(Random& random, int most_men, int moves) {
  for (int tries = 0;; ++tries) {
    const Position position = naive::random_position(random, most_men);
    const mate::Result result = mate::solve(position, {moves + 1});
    if (result.moves > 1) return position.after(result.keys.front());
    if (tries == 5) return position;
  }
}

void expect_line_to_mate(const Position& position, const std::vector<Move>& line,
                         std::size_t plies) {
  naive::Mailbox board(to_fen(position));
  for (const std::string& move : uci(line)) {
    ASSERT_THAT(board.moves(), testing::Contains(move)) << to_fen(position);
    board = board.after(move);
  }
  EXPECT_TRUE(board.is_checkmate()) << to_fen(position);
  EXPECT_EQ(line.size(), plies) << to_fen(position);
}

TEST(Mated, AgreesWithAFullSearch) {
  for_seeds(slow_runs(300), [](Random& random) {
    constexpr int limit = 2;
    const Position position = losing_position(random, 10, limit);
    const naive::Mailbox board(to_fen(position));
    std::map<int, std::vector<std::string>> defences_by_length;
    if (board.moves().empty()) defences_by_length[board.is_checkmate() ? 0 : limit + 1];
    for (const std::string& defence : board.moves()) {
      int moves = 1;
      while (moves <= limit && !mates_within(board.after(defence), moves)) ++moves;
      defences_by_length[moves].push_back(defence);
    }
    const auto& [moves, defences] = *defences_by_length.rbegin();
    const mate::Defeat defeat =
        mate::solve_mated(position, {limit}, {.threads = random.between(1, 2)});
    ASSERT_EQ(defeat.status, moves <= limit ? Status::solved : Status::none) << to_fen(position);
    if (moves > limit) return;
    EXPECT_EQ(defeat.moves, moves) << to_fen(position);
    EXPECT_EQ(uci(defeat.defences), defences) << to_fen(position);
    EXPECT_TRUE(defeat.shortest);
    expect_line_to_mate(position, defeat.solution, 2 * static_cast<std::size_t>(moves));
  });
}

TEST(Mated, FirstFindsAMateExactlyWhenThereIsOne) {
  for_seeds(slow_runs(100), [](Random& random) {
    const Position position = losing_position(random, 8, 5);
    const mate::Defeat exact = mate::solve_mated(position, {5});
    const mate::Defeat any = mate::solve_mated(position, {5, true});
    ASSERT_EQ(any.status, exact.status) << to_fen(position);
    EXPECT_TRUE(any.shortest ? any.moves == exact.moves : any.moves >= exact.moves)
        << to_fen(position);
    if (any.status == Status::solved)
      expect_line_to_mate(position, any.solution, 2 * static_cast<std::size_t>(any.moves));
  });
}

TEST(Analysis, EndsWithTheShortestMateOfEitherSide) {
  endgame::Tablebase tablebase(64 << 20);
  for_seeds(slow_runs(60), [&tablebase](Random& random) {
    const Position position =
        random.percent(50) ? losing_position(random, 9, 4) : naive::random_position(random, 9);
    const mate::Result own = mate::solve(position, {4});
    const mate::Defeat defeat = mate::solve_mated(position, {4});
    if (own.moves + defeat.moves == 0) return;
    std::vector<int> lengths;
    mate::analyse(position, {}, {.threads = random.between(1, 2)}, tablebase,
                  [&](const mate::Evaluation& mate, std::uint64_t /*nodes*/) {
                    EXPECT_EQ(mate.is_mated, defeat.moves > 0);
                    EXPECT_TRUE(lengths.empty() || mate.moves < lengths.back());
                    lengths.push_back(mate.moves);
                    expect_line_to_mate(position, mate.line,
                                        2 * mate.moves - (mate.is_mated ? 0 : 1));
                  });
    ASSERT_FALSE(lengths.empty()) << to_fen(position);
    EXPECT_EQ(lengths.back(), own.moves + defeat.moves) << to_fen(position);
  });
}

}  // namespace
}  // namespace mansuba::test
