#include "mate/key_sieve.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "endgame/material.hpp"
#include "mate/mate_in_two.hpp"
#include "naive/mailbox.hpp"
#include "naive/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using PortableSieve = mate::KeySieve<chess::Portable>;

bool suits_sieve(const std::string& fen) {
  return PortableSieve::suits(chess::board_of(parse_fen(fen)));
}

/// The legal first moves that the sieve drops for `defence`.
std::vector<std::string> sifted_out(const std::string& fen, const std::string& defence) {
  const chess::Board board = chess::board_of(parse_fen(fen));
  Move move =
      chess::make_move(naive::square_named(defence), naive::square_named(defence.substr(2)));
  for (const Role role : chess::promotion_roles) {
    if (std::toupper(defence.back()) == role_letter(role)) move.promotion = role;
  }
  mate::MoveSets<chess::Portable> attacks(board);
  PortableSieve::sift(board, move, attacks);
  std::set<std::string> kept;
  while (attacks.count() > 0) kept.insert(to_uci(attacks.take(board)).substr(0, 4));
  std::vector<std::string> moves = naive::Mailbox(fen).moves();
  std::erase_if(moves, [&](const std::string& first) { return kept.contains(first.substr(0, 4)); });
  return moves;
}

bool naively_refutes(const naive::Mailbox& board, const std::string& first,
                     const std::string& defence) {
  const naive::Mailbox next = board.after(first);
  return std::ranges::binary_search(next.moves(), defence) &&
         !naive::mates_within(next.after(defence), 1);
}

/// Counts pairs of a first move and a defence.
struct SieveTally {
  std::size_t pairs = 0;
  std::size_t dropped = 0;
};

/// Tries every defence that could follow a pass, even one that leaves the king in check.
SieveTally expect_sound_sifting(const std::string& fen) {
  const naive::Mailbox board(fen);
  naive::Mailbox passed = board;
  passed.white_moves = !board.white_moves;
  passed.ignores_check = true;
  const std::vector<std::string> defences = passed.moves();
  SieveTally tally{.pairs = board.moves().size() * defences.size()};
  for (const std::string& defence : defences) {
    for (const std::string& first : sifted_out(fen, defence)) {
      ++tally.dropped;
      EXPECT_TRUE(naively_refutes(board, first, defence)) << fen << ' ' << first << ' ' << defence;
    }
  }
  return tally;
}

std::string key_in_two(const std::string& fen) {
  search::NodeLimit node_limit(nullptr);
  mate::MateInTwo<chess::Portable> solver;
  return to_uci(solver.find_key(chess::board_of(parse_fen(fen)), node_limit));
}

TEST(KeySieve, DropsManyMovesAndOnlyRefutedOnes) {
  SieveTally total;
  for_seeds(slow_runs(600), [&total](Random& random) {
    std::string fen;
    while (fen.empty() || !suits_sieve(fen)) fen = to_fen(naive::random_position(random, 14));
    const SieveTally tally = expect_sound_sifting(fen);
    total.pairs += tally.pairs;
    total.dropped += tally.dropped;
  });
  EXPECT_GT(total.dropped, total.pairs / 4);
}

TEST(KeySieve, KeepsMovesThatTheDefenceDoesNotRefute) {
  const std::vector<std::array<std::string, 3>> cases{
      // The mate takes a man that would else step into its line: by a piece, and by a promotion.
      {"r6k/1p4pp/8/8/8/8/8/R5K1 w - -", "g1f1", "b7b6"},
      {"1r5k/P1p3pp/8/8/8/8/8/6K1 w - -", "g1f1", "c7c6"},
      // The first move pins the man that would parry, or stands in his way.
      {"7k/p5bp/8/8/8/8/8/2B1R1K1 w - -", "c1b2", "a7a6"},
      {"7k/p5pp/8/8/1b2N3/8/8/3R2K1 w - -", "e4c5", "a7a6"},
      // A knight captures, and moves on with a discovered mate.
      {"6bk/p6p/8/8/3p4/5N2/8/B5K1 w - -", "f3d4", "a7a6"},
      // The first move guards a flight, for a double check or for a promotion to a knight.
      {"5r1k/p6p/8/4N3/8/8/K7/B6R w - -", "h1g1", "a7a6"},
      {"6nb/p4Ppk/7p/8/7P/8/8/6K1 w - -", "h4h5", "a7a6"},
      // The defence checks, and the mate takes the checker.
      {"2r4k/6pp/8/8/K7/8/8/5Q2 w - -", "f1f3", "c8a8"},
      // The only mate is en passant.
      {"8/K2p4/8/k3P2R/p7/P7/8/5B2 w - -", "h5g5", "d7d5"},
      // The defence becomes illegal: its victim has left, the king would castle through check, or
      // it is stalemate.
      {"7k/6pp/8/8/8/1p6/R7/6K1 w - -", "a2a1", "b3a2"},
      {"4k2r/8/8/8/8/8/R7/1K6 w k -", "a2f2", "e8g8"},
      {"k7/8/8/2Q5/8/8/8/7K w - -", "c5b6", "a8b8"}};
  for (const auto& [fen, first, defence] : cases) {
    ASSERT_TRUE(suits_sieve(fen)) << fen;
    EXPECT_THAT(naive::Mailbox(fen).moves(), testing::Contains(first)) << fen;
    EXPECT_FALSE(naively_refutes(naive::Mailbox(fen), first, defence)) << fen;
    EXPECT_THAT(sifted_out(fen, defence), testing::Not(testing::Contains(first))) << fen;
    expect_sound_sifting(fen);
  }
}

TEST(KeySieve, DeclinesAnAttackerWhoMayCastleTakeEnPassantOrIsInCheck) {
  EXPECT_FALSE(suits_sieve("4k3/8/8/8/8/8/8/4K2R w K -"));
  EXPECT_FALSE(suits_sieve("4k3/8/8/3pP3/8/8/8/4K3 w - d6"));
  EXPECT_FALSE(suits_sieve("4k3/8/8/8/8/8/8/r3K3 w - -"));
}

TEST(MateInTwo, FindsKeysThatPruningCouldLose) {
  const std::vector<std::pair<std::string, std::string>> only_keys{
      // A mate takes a man that would else step into its line.
      {"Nkr5/3P4/KB6/8/8/8/2N5/8 w - -", "b6a7"},
      {"8/8/8/8/p7/pk6/1P1p4/1KQ5 b - -", "a3a2"},
      // A queen would stalemate.
      {"8/8/8/8/8/5k2/5p1K/8 b - -", "f2f1r"},
      {"7K/2P2k2/5B2/6Q1/8/8/8/8 w - -", "c7c8b"},
      // A queen would not, but only a knight mates.
      {"6Nq/6P1/8/7k/5K2/8/8/5R2 w - -", "g7h8n"}};
  for (const auto& [fen, key] : only_keys) {
    EXPECT_TRUE(naive::is_key(naive::Mailbox(fen), key, 2)) << fen;
    EXPECT_EQ(key_in_two(fen), key) << fen;
  }
}

bool white_lacks_material(const naive::Mailbox& board) {
  chess::Board men{};
  for (int square = 0; square < 64; ++square) {
    const char letter = board.squares[square];
    for (const Role role :
         {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen, Role::king}) {
      if (std::toupper(letter) == role_letter(role))
        chess::put_piece(men, square, {role, letter < 'a' ? Color::white : Color::black});
    }
  }
  return endgame::cannot_mate(men, Color::white);
}

/// Black is to move, with the kings and a few other men, mostly bishops, crowded near a8.
naive::Mailbox crowded_corner(Random& random) {
  while (true) {
    naive::Mailbox board("8/8/8/8/8/8/8/8 b - -");
    board.squares[random.pick(std::array{56, 56, 56, 57, 58, 49})] = 'k';
    std::string men = "K";
    for (int left = random.between(1, 4); left > 0; --left)
      men += random.pick(std::string_view("BBBBBBbbbbNNnRrPp"));
    for (const char man : men) {
      int square = 0;
      while (square == 0 || board.squares[square] != '.')
        square = 8 * random.between(4, std::toupper(man) == 'P' ? 6 : 7) + random.below(4);
      board.squares[square] = man;
    }
    if (!board.in_check(true)) return board;
  }
}

// By induction, no series of moves then leads from such material to a mate.
TEST(CannotMate, HoldsInNoMateAndSurvivesEveryMove) {
  int mates = 0;
  int hopeless = 0;
  for_seeds(slow_runs(30'000), [&](Random& random) {
    naive::Mailbox board = crowded_corner(random);
    const bool is_mate = board.is_checkmate();
    mates += is_mate ? 1 : 0;
    if (!white_lacks_material(board)) return;
    ++hopeless;
    EXPECT_FALSE(is_mate) << board.squares;
    board.white_moves = !board.in_check(false) && random.percent(50);
    for (const std::string& move : board.moves())
      EXPECT_TRUE(white_lacks_material(board.after(move))) << board.squares << ' ' << move;
  });
  EXPECT_GT(mates, slow_runs(50));
  EXPECT_GT(hopeless, slow_runs(5000));
}

TEST(CannotMate, AllowsForMatesWithTheLeastMaterial) {
  for (const char* fen : {"kn6/2N5/1K6/8/8/8/8/8 b - -", "kb6/8/KN6/8/8/8/8/8 b - -",
                          "k1K5/p1N5/8/8/8/8/8/8 b - -", "kb6/8/1K6/3B4/8/8/8/8 b - -",
                          "kn6/1B6/1K6/8/8/8/8/8 b - -", "k7/3N4/1K6/3B4/8/8/8/8 b - -"}) {
    EXPECT_TRUE(naive::Mailbox(fen).is_checkmate()) << fen;
    EXPECT_FALSE(white_lacks_material(naive::Mailbox(fen))) << fen;
  }
}

}  // namespace
}  // namespace mansuba::test
