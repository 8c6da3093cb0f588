#include "mansuba/read.hpp"
#include "mansuba/session.hpp"
#include "naive/naive_ending.hpp"
#include "naive/naive_games.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

std::vector<std::string> uci_of(std::span<const problem::Step> steps) {
  return uci(moves_of(problem::Line(steps.begin(), steps.end())));
}

naive::Mailbox with_colors_exchanged(const naive::Mailbox& board) {
  naive::Mailbox other = board;
  for (int square = 0; square < 64; ++square) {
    const char man = board.squares[square];
    other.squares[square ^ 56] = is_upper(man) ? to_lower(man) : to_upper(man);
  }
  other.white_moves = !board.white_moves;
  return other;
}

TEST(Studies, HaveTheKeysAndDualsOfAFullAnalysis) {
  naive::Ending ending(naive::Mailbox("8/8/8/8/3k4/8/1P6/1K6 w - -"));
  const std::vector<bool> wins = ending.wins_without({});
  Session session;
  int time_wasters = 0;
  int draws = 0;
  for_seeds(1200, [&](Random& random) {
    const naive::Mailbox board = random.pick(ending.boards);
    if (!contains(board.squares, 'P')) return;
    // With Black to move it is a study for a draw, once the colours are exchanged.
    const naive::Mailbox posed = board.white_moves ? board : with_colors_exchanged(board);
    const Audit audit =
        session.solve(read_text(fen_of(posed) + (board.white_moves ? " +" : " =")).at(0)).at(0);
    std::vector<std::string> keys;
    for (const std::string& move : posed.moves()) {
      const naive::Mailbox next = posed.after(move);
      if (board.white_moves ? wins[ending.number_of(next)]
                            : !wins[ending.number_of(with_colors_exchanged(next))])
        keys.push_back(move);
    }
    const ChessAnswer& answer = *audit.chess();
    ASSERT_EQ(uci_of(answer.keys), keys) << fen_of(posed);
    draws += !board.white_moves && !keys.empty() ? 1 : 0;
    if (!board.white_moves || keys.size() < 2) return;
    const std::string key = to_uci(answer.duals.at(0).line.at(0).move);
    const std::vector<bool> apart =
        ending.wins_without({ending.number_of(board), ending.number_of(board.after(key))});
    std::erase_if(keys, [&](const std::string& move) {
      return move == key || apart[ending.number_of(board.after(move))];
    });
    EXPECT_EQ(uci_of(idle_keys(answer)), keys) << fen_of(board);
    time_wasters += static_cast<int>(keys.size());
  });
  EXPECT_GT(draws, 0);
  EXPECT_GT(time_wasters, 0);
}

}  // namespace
}  // namespace mansuba::test
