#include "chess/legality.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"
#include "naive/mailbox.hpp"
#include "naive/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

TEST(Chess, PerftGivesTheKnownCountsOnBothPaths) {
  const std::vector<std::tuple<std::string, int, std::uint64_t>> counts{
      {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4'865'609},
      {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4'085'603},
      {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11'030'083},
      {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422'333},
      {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218},
  };
  for (const auto& [fen, depth, leaves] : counts) {
    for (const bool portable : {false, true})
      EXPECT_EQ(parse_fen(fen).perft(depth, portable), leaves) << fen;
  }
}

TEST(Chess, AgreesWithTheMailboxAlongRandomGames) {
  for_seeds(2500, [](Random& random) {
    Position position = naive::random_position(random, random.between(5, 40));
    naive::Mailbox board(to_fen(position));
    for (int ply = 0; ply < 6; ++ply) {
      SCOPED_TRACE(to_fen(position));
      const std::vector<Move> moves = position.legal_moves();
      ASSERT_EQ(uci(moves), board.moves());
      EXPECT_EQ(position.is_checkmate(), board.is_checkmate());
      auto mates = board.moves();
      std::erase_if(mates, [&](const auto& move) { return !board.after(move).is_checkmate(); });
      EXPECT_EQ(uci(mate::mating_moves(position)), mates);
      if (moves.empty()) return;
      const Move move = random.pick(moves);
      EXPECT_EQ(parse_move(position, to_san(position, move)), move);
      EXPECT_EQ(parse_move(position, to_uci(move)), move);
      position = position.after(move);
      board = board.after(to_uci(move));
    }
  });
}

TEST(Chess, TestsASingleMoveAsTheGeneratorWould) {
  for_seeds(300, [](Random& random) {
    const Position position = naive::random_position(random, 20);
    std::vector<Move> legal;
    for (int squares = 0; squares < 64 * 64; ++squares) {
      for (int role = 0; role <= 6; ++role) {
        const Move move = chess::make_move(squares / 64, squares % 64, static_cast<Role>(role));
        if (chess::is_legal<chess::Portable>(chess::board_of(position), move))
          legal.push_back(move);
      }
    }
    EXPECT_THAT(legal, testing::UnorderedElementsAreArray(position.legal_moves()))
        << to_fen(position);
  });
}

TEST(Fen, RefusesWhatCannotBeAPosition) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"8/8/8/8/8/8/8/K7", "Black has no king"},
      {"k7/8/8/8/8/8/8/K6K", "White has 2 kings"},
      {"k6P/8/8/8/8/8/8/K7", "first or last rank, as on h8"},
      {"k6R/8/8/8/8/8/8/K7 w", "Black is already in check"},
      {"k7/8/8/8/8/8/K7", "7 ranks"},
      {"k7/8/8/9/8/8/8/K7", "'9' has 9 squares"},
      {"k7/8/8/7X/8/8/8/K7", "unknown piece 'X'"},
      {"k7/8/8/8/8/8/8/K7 x - -", "the side to move"},
      {"k7/8/8/8/8/8/8/K7 w Z -", "castling rights"},
      {"k7/8/8/8/8/8/8/K7 w - e9", "en passant"},
      {"k7/8/8/8/8/8/8/K7 w - - 0 1 2", "unexpected '2'"},
  };
  for (const auto& fault : faults)
    EXPECT_THAT(error_of([&] { parse_fen(fault.first); }), HasSubstr(fault.second));
}

TEST(Fen, DropsRightsThatTheBoardContradicts) {
  std::vector<std::string> warnings;
  EXPECT_EQ(to_fen(parse_fen("4k3/8/8/3P4/8/8/8/R3K3 w KQk e6", &warnings)),
            "4k3/8/8/3P4/8/8/8/R3K3 w Q - 0 1");
  EXPECT_EQ(warnings.size(), 3U);
}

TEST(San, SaysNoMoreThanItMust) {
  const Position position =
      parse_fen("1r5k/P7/8/3pP3/Q2Q4/8/Q7/4K2R b K -").after({63, 62, Role::none});
  const auto san = [&](std::string_view text) {
    return to_san(position, parse_move(position, text));
  };
  EXPECT_EQ(san("a4c4"), "Qa4c4");
  EXPECT_EQ(san("a2b3"), "Q2b3");
  EXPECT_EQ(san("Qd4-b4"), "Qdb4");
  EXPECT_EQ(san("ab8Q"), "axb8=Q+");
  EXPECT_EQ(san("a8(N)!?"), "a8=N");
  EXPECT_EQ(san("0-0"), "O-O");
  EXPECT_EQ(san("e1h1"), "O-O");
  EXPECT_EQ(error_of([&] { san("Qc4"); }), "0: ambiguous move 'Qc4'");
  EXPECT_EQ(error_of([&] { san("exd6"); }), "0: illegal move 'exd6'");
  EXPECT_THAT(error_of([&] { san("a8"); }), HasSubstr("names no piece"));
  EXPECT_EQ(error_of([&] { san("Qz9"); }), "0: 'Qz9' is not a move");
}

}  // namespace
}  // namespace mansuba::test
