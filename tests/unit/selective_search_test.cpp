#include "mate/selective_search.hpp"

#include "mansuba/mate.hpp"
#include "mate/depth_first.hpp"
#include "naive/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

// In a solver the exact search settles short mates before a selective search starts, so each is run
// alone here.
TEST(SelectiveSearch, ProvesAMateExactlyWhenThereIsOne) {
  int mates = 0;
  for_seeds(slow_runs(240), [&mates](Random& random) {
    const int moves = random.between(4, 5);
    Position position = naive::random_position(random, 7);
    for (int tries = 0; tries < 8 && mate::solve(position, {moves + 1}).moves < 4; ++tries)
      position = naive::random_position(random, 7);
    const mate::Result exact = mate::solve(position, {moves});
    mates += exact.moves > 3 ? 1 : 0;
    for (const auto make : {mate::make_widening_search, mate::make_proof_number_search}) {
      endgame::Tablebase tablebase(1 << 28);
      endgame::Oracle oracle(tablebase, nullptr);
      search::Shared shared(1 << 26, nullptr);
      const auto searcher = mate::make_searcher(shared, nullptr, false, nullptr);
      const auto selective = make({shared.table, *searcher, oracle, tablebase.pool()},
                                  random.between(0, 3), random.percent(50));
      const chess::Board& board = chess::board_of(position);
      std::optional<bool> found;
      while (!found)
        found = searcher->node_limit.within(3000, [&] { return selective->prove(board, moves); });
      EXPECT_EQ(*found, exact.moves > 0) << to_fen(position);
      EXPECT_GE(shared.table.find(search::Key(board)).mates_within, exact.moves)
          << to_fen(position);
    }
  });
  EXPECT_GT(mates, slow_runs(240) / 4);
}

}  // namespace
}  // namespace mansuba::test
