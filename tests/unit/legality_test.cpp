#include "retro/legality.hpp"

#include <set>

#include "naive/naive_games.hpp"
#include "retro/last_moves.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

chess::Board board_in(const std::string& fen) { return chess::board_of(parse_fen(fen)); }

std::string objection_to(const std::string& fen) {
  return retro::why_illegal(board_in(fen)).value_or("none");
}

TEST(Legality, NoPositionOfAGameIsIllegal) {
  int double_steps = 0;
  for_seeds(slow_runs(600), [&double_steps](Random& random) {
    naive::Mailbox position = naive::opening_position();
    for (const std::string& move : naive::random_game(random, 140)) {
      position = position.after(move);
      chess::Board board = board_in(fen_of(position));
      ASSERT_EQ(retro::why_illegal(board), std::nullopt) << fen_of(position);
      const int passed = std::exchange(board.en_passant, 0);
      double_steps += passed != 0 ? 1 : 0;
      ASSERT_EQ(retro::proved_double_step(board).value_or(passed), passed) << fen_of(position);
    }
  });
  EXPECT_GT(double_steps, 0);
}

TEST(Legality, LastMovesAreExactlyThoseThatLeadHere) {
  for_seeds(slow_runs(60), [](Random& random) {
    naive::Mailbox position = naive::opening_position();
    for (const std::string& played : naive::random_game(random, 80)) {
      const naive::Mailbox before = std::exchange(position, position.after(played));
      chess::Board board = board_in(fen_of(position));
      board.castling = board.en_passant = 0;
      std::set<std::string> found;
      retro::any_last_move(board, [&](const chess::Board& earlier, Move move) {
        const naive::Mailbox offered(to_fen(PositionAccess::trusted(earlier)));
        EXPECT_TRUE(found.insert(offered.squares + to_uci(move)).second);
        if (random.percent(90)) return false;
        EXPECT_THAT(offered.moves(), testing::Contains(to_uci(move)));
        EXPECT_EQ(offered.after(to_uci(move)).squares, position.squares);
        return false;
      });
      ASSERT_TRUE(found.contains(before.squares + played)) << fen_of(before) << ' ' << played;
    }
  });
}

TEST(Legality, EachArgumentIsGivenInWords) {
  for (const auto& [fen, words] : {
           std::pair{"4k3/8/8/8/8/7P/6PP/4K3 w", "the white pawn on h3 has no square"},
           {"4k3/8/8/8/P7/P7/PP6/4K3 w", "the white pawn on a3 has no square"},
           {"4k3/8/8/8/8/PP6/P7/4K3 w", "none"},
           {"4k3/8/8/8/8/PP6/PP6/4K3 w", "has no square"},
           {"4k3/8/8/8/8/PPP5/P2P4/4K3 w",
            "White's pawns cannot all have come from different files"},
           {"4k3/8/8/8/P7/8/PPPPPPPP/4K3 w", "White has 9 pawns"},
           {"4k3/8/8/8/8/2QQ4/PPPPPPPP/4K3 w", "8 pawns and at least 2 promoted men,"},
           {"4k3/8/8/8/2B1B3/4P3/PPPP1PPP/4K3 w", "(1 bishop, by their squares)"},
           {"4k3/8/8/8/3B4/8/PPPPPPPP/4K3 w", "(1 bishop, by their squares)"},
           {"4k3/8/8/8/8/8/1P6/B3K3 w", "the white bishop on a1 has no square"},
           {"4K3/pppppppp/8/8/8/8/8/4k3 w", "the white king on e8 cannot have got there"},
           {"rnbqkbnr/pppppppp/8/8/8/P7/P1PPPPPP/RNBQKBNR w",
            "at least 1 capture, but Black has lost no man"},
           {"rn1qkbnr/pppppppp/8/8/8/P7/P1PPPPPP/RNBQKBNR w", "1 of those never left home"},
           {"rnbqkbnr/1ppppppp/8/P7/p7/8/1PPPPPPP/RNBQKBNR w", "cannot have passed each other"},
           {"5K1k/7p/8/8/8/8/7B/8 w", "Black has no possible last move"},
           {"4k3/8/3N1N2/8/8/8/8/4K3 b",
            "no last move of White can have given the checks from d6 and f6"},
           {"2N2k2/4pP2/4PRK1/8/8/8/8/8 w", "can only have been e8-f8 or g8-f8"},
           // Only en passant opens both lines.
           {"8/8/3Pk3/8/8/1B6/8/K3R3 b", "none"},
           {"8/8/4k3/8/8/1B6/8/K3R3 b", "no last move"},
       })
    EXPECT_THAT(objection_to(fen), HasSubstr(words)) << fen;
}

}  // namespace
}  // namespace mansuba::test
