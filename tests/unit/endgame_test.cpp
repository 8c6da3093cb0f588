#include "endgame/material.hpp"
#include "endgame/oracle.hpp"
#include "mansuba/mate.hpp"
#include "mate/depth_first.hpp"
#include "naive/mailbox.hpp"
#include "naive/mate_checks.hpp"
#include "naive/three_men.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

class Endgames : public testing::Test {
 protected:
  static constexpr int never = naive::ThreeMen::never;

  int distance(const chess::Board& board, Color attacker) {
    const endgame::Distance found = oracle.insist(board, attacker).value();
    return endgame::is_mate(found) ? found : never;
  }

  static int wished_square(Random& random, char letter, bool starts_at_home, bool pawns_meet) {
    // White's pawn can step past Black's.
    if (pawns_meet && contains("Pp", letter) && random.percent(50))
      return is_upper(letter) ? 9 : 26;
    if (!starts_at_home || !contains("KkRr", letter) || random.percent(20))
      return random.between(0, 63);
    return (is_upper(letter) ? 0 : 56) + (contains("Kk", letter) ? 4 : 7 * random.between(0, 1));
  }

  /// With these men beside the kings. Often a pawn has just made a double step, or a side may
  /// castle.
  static Position position_with(Random& random, std::string_view men) {
    while (true) {
      mansuba::Setup setup;
      setup.turn = random.percent(50) ? Color::white : Color::black;
      const bool starts_at_home = random.percent(15);
      for (const char letter : concat("Kk", men)) {
        const Piece piece{role_from_letter(letter), is_upper(letter) ? Color::white : Color::black};
        int square = wished_square(random, letter, starts_at_home, men == "Pp");
        while (setup.men[square].role != Role::none) square = random.between(0, 63);
        setup.men[square] = piece;
      }
      setup.castling = {true, true, true, true};
      try {
        std::vector<std::string> dropped_rights;
        return after_double_step(Position(setup, &dropped_rights));
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): draw again
      }
    }
  }

  static Position after_double_step(const Position& position) {
    for (const Move move : position.legal_moves()) {
      if (position.after(move).setup().en_passant) return position.after(move);
    }
    return position;
  }

  /// Where this holds of every position, the table is right.
  void expect_best_of_its_moves(const Position& position, Color attacker) {
    const naive::Mailbox mailbox(to_fen(position));
    const bool attacks = position.turn() == attacker;
    int best = !attacks && (mailbox.is_checkmate() || !mailbox.moves().empty()) ? 0 : never;
    for (const std::string& move : mailbox.moves()) {
      const int after =
          distance(chess::board_of(position.after(parse_move(position, move))), attacker);
      best = attacks ? std::min(best, after + 1) : std::max(best, after);
    }
    EXPECT_EQ(distance(chess::board_of(position), attacker), best) << to_fen(position);
  }

  Budget budget;
  Meter meter{budget};
  endgame::Tablebase tablebase{budget.memory_bytes};
  endgame::Oracle oracle{tablebase, &meter};
};

TEST_F(Endgames, OfThreeMenEqualANaiveComputation) {
  for (const auto& [man, longest] :
       {std::pair{'Q', 10}, {'R', 16}, {'B', 0}, {'N', 0}, {'P', 28}}) {
    const naive::ThreeMen expected(man);
    int differences = 0;
    int longest_found = 0;
    for (int i = 0; i < 1 << 19; ++i) {
      const int wanted = expected.distance(i >> 13, i >> 7 & 63, i >> 1 & 63, i % 2 == 1);
      if (wanted == naive::ThreeMen::illegal) continue;
      // Every third position has the colours exchanged.
      const Color attacker = i / 2 % 3 == 0 ? Color::black : Color::white;
      const int flip = attacker == Color::white ? 0 : 56;
      chess::Board board{};
      chess::put_piece(board, (i >> 13) ^ flip, {Role::king, attacker});
      chess::put_piece(board, (i >> 7 & 63) ^ flip, {role_from_letter(man), attacker});
      chess::put_piece(board, (i >> 1 & 63) ^ flip, {Role::king, opponent(attacker)});
      board.turn = i % 2 == 1 ? attacker : opponent(attacker);
      differences += distance(board, attacker) == wanted ? 0 : 1;
      longest_found = std::max(longest_found, wanted % never);
    }
    EXPECT_EQ(differences, 0) << man;
    EXPECT_EQ(longest_found, longest) << man;
  }
}

TEST_F(Endgames, OfFourMenAgreeWithTheSearch) {
  constexpr int depth = 5;
  int mates = 0;
  int with_castling = 0;
  int with_en_passant = 0;
  for (const char* men : {"Qr", "BN", "NN", "RR", "Rr", "Rn", "Bn", "Rp", "Qp", "Np", "PP", "Pp"}) {
    Random random(men[0] * 256 + men[1]);
    search::Shared shared(1 << 24, nullptr);
    const auto searcher = mate::make_searcher(shared, nullptr, false, nullptr);
    for (int i = 0; i < slow_runs(150); ++i) {
      const Position position = position_with(random, men);
      const chess::Board& board = chess::board_of(position);
      const auto search = [&](int moves) {
        return board.turn == Color::white ? searcher->wins(board, moves)
                                          : searcher->loses(board, moves);
      };
      const int found = distance(board, Color::white);
      EXPECT_EQ(search(std::min(found, depth)), found <= depth) << to_fen(position);
      EXPECT_FALSE(found > 0 && search(std::min(found - 1, depth))) << to_fen(position);
      for (const Color attacker : {Color::white, Color::black})
        expect_best_of_its_moves(position, attacker);
      mates += found <= depth ? 1 : 0;
      with_castling += board.castling != 0 ? 1 : 0;
      with_en_passant += board.en_passant != 0 ? 1 : 0;
    }
  }
  EXPECT_GT(mates, 0);
  EXPECT_GT(with_castling, 0);
  EXPECT_GT(with_en_passant, 0);
}

#ifndef MANSUBA_SANITIZED
TEST_F(Endgames, OfFiveMenFollowFromTheirMoves) {
  for_seeds(300, [this](Random& random) {
    const Position position = position_with(random, "RNb");
    if (chess::board_of(position).castling == 0) expect_best_of_its_moves(position, Color::white);
  });
}

TEST_F(Endgames, OfFiveMenWithAPawnGiveThePublishedLengthAndFollowFromTheirMoves) {
  // The longest mate of two knights against a pawn.
  const Position longest = parse_fen("1N6/8/p7/8/8/8/2k1N3/K7 w - -");
  EXPECT_EQ(distance(chess::board_of(longest), Color::white), 115);
  for_seeds(100, [&](Random& random) {
    Position position = longest;
    for (int ply = 0; ply < 60 && !position.legal_moves().empty(); ++ply) {
      expect_best_of_its_moves(position, Color::white);
      const std::vector<Move> moves = position.legal_moves();
      position = position.after(moves[random.between(0, static_cast<int>(moves.size()) - 1)]);
    }
  });
}
#endif

TEST_F(Endgames, CountCastlingAndEnPassant) {
  const auto solve = [](const std::string& fen) {
    return mate::solve(parse_fen(fen), {mate::longest_mate});
  };
  const auto of = [this](const std::string& fen) {
    return distance(chess::board_of(parse_fen(fen)), Color::white);
  };
  const auto expect_worth = [&](const std::string& start, const char* rights, int with,
                                int without) {
    const std::string fen = start + rights;
    const mate::Result result = solve(fen);
    EXPECT_EQ(result.moves, with) << fen;
    EXPECT_EQ(of(fen), with) << fen;
    EXPECT_EQ(of(start + "- -"), without) << fen;
    EXPECT_EQ(naive::fault_in_proof(to_fen(parse_fen(fen)), result), "") << fen;
  };
  expect_worth("8/6k1/8/8/8/8/8/4K2R w ", "K -", 10, 12);
  expect_worth("8/8/8/pP6/8/8/8/k6K w ", "- a6", 11, never);
}

TEST_F(Endgames, ChangeNoAnswerOfTheSearch) {
  for_seeds(slow_runs(24), [](Random& random) {
    const Position position = position_with(random, random.percent(50) ? "QR" : "Qn");
    const mate::Result with = mate::solve(position, {8}, {.threads = random.between(1, 2)});
    const mate::Result without = mate::solve(position, {8}, {.memory_bytes = 900'000});
    EXPECT_EQ(with.keys, without.keys) << to_fen(position);
    EXPECT_EQ(with.solution, without.solution) << to_fen(position);
  });
}

TEST_F(Endgames, AreUsedAfterACapture) {
  // The memory is too small for tables of five men.
  const Position five = parse_fen("8/8/8/4k3/8/8/1q6/KBN5 w - -");
  for (const bool first : {false, true}) {
    const mate::Result result = mate::solve(five, {40, first}, {.memory_bytes = 100 << 20});
    EXPECT_GT(result.moves, 25);
    EXPECT_EQ(naive::fault_in_proof(to_fen(five), result), "");
  }
}

TEST_F(Endgames, AreNotComputedForAShortMate) {
  const chess::Board board = chess::board_of(parse_fen("k7/8/2K5/8/8/8/7r/1Q6 w - -"));
  search::Shared shared(1 << 20, nullptr);
  EXPECT_TRUE(mate::make_searcher(shared, &meter, false, &oracle)->wins(board, 5));
  EXPECT_FALSE(oracle.look_up(board, Color::white));
}

TEST_F(Endgames, AreDroppedWhenMemoryRunsShort) {
  endgame::Tablebase small(9 << 20);
  const auto in_little_memory = [&](const chess::Board& board) {
    return endgame::Oracle(small, &meter).insist(board, Color::white);
  };
  Random random(1);
  const chess::Board first = chess::board_of(parse_fen("8/8/8/4k3/8/8/8/KBN5 w - -"));
  EXPECT_EQ(in_little_memory(first), 30);
  for (const char* men : {"Qr", "Rb"}) {
    const chess::Board board = chess::board_of(position_with(random, men));
    EXPECT_EQ(in_little_memory(board), oracle.insist(board, Color::white));
  }
  EXPECT_FALSE(endgame::Oracle(small, nullptr).look_up(first, Color::white));
}

TEST_F(Endgames, SayWhenThereIsNeverAMate) {
  const auto is_never = [](const char* fen, int moves) {
    return mate::solve(parse_fen(fen), {moves}).never;
  };
  EXPECT_TRUE(is_never("8/8/8/4k3/8/8/8/KB6 w - -", 1));
  EXPECT_TRUE(is_never("rnbqkbnr/pppppppp/8/8/8/8/8/4K3 w kq -", mate::longest_mate));
  EXPECT_TRUE(is_never("8/8/8/4k3/8/8/8/KNN5 w - -", 6));
  EXPECT_FALSE(is_never("8/8/8/4k3/8/8/8/KBN5 w - -", 6));
  EXPECT_FALSE(is_never("kn6/8/1K6/8/8/8/8/3B4 w - -", 1)) << "the knight could block a flight";
}

}  // namespace
}  // namespace mansuba::test
