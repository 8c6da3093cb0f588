#include "notation/pgn.hpp"

#include "mansuba/read.hpp"
#include "notation/csv.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// For each game its moves in UCI form and then its fault, if any.
std::vector<std::string> games_in(const std::string& text) {
  StringSource source(text);
  LineReader lines(source);
  const ReadOptions options{Subject::game, "pgn"};

  std::vector<std::string> games;
  read_entries(lines, options, [&](Entry entry) {
    std::string& game = games.emplace_back();
    const std::string error = error_of([&] {
      const std::optional<Record> record = entry.read();
      const Game* task = record ? &std::get<Game>(record->puzzle) : nullptr;
      game = record ? join(task->moves, " ", to_uci) : "skipped";
      if (record && task->fault) throw InputError(*task->fault);
    });
    if (error != "no error") game += " | " + error;
  });
  return games;
}

TEST(Pgn, ReadsEveryWayOfWritingTheSameGame) {
  for (const char* text : {
           "[Event \"a\"]\n\n1. e4 e5 2. Nf3 1-0\n",
           "1.e4 e5 2.Nf3",
           "e4 e5 Nf3 *",
           "1 e4 1... e5 2 Nf3 1/2-1/2 {after the result}",
           "1.e4 1. ... e5 2.Nf3 ½-½",
           "e2e4 e7e5 g1f3",
           "1.♙e4 e7–e5 2.♘f3!?±→ 0.5-0.5",
           "1.e4...e5$1$14 2.Sf3",
           "1.e4…e5 2.Cf3",
           "1.e4 $1e5 2.Nf3",
           "1.e4 {54\n% of games} e5 2.Nf3",
           "1.e2-e4!! e7-e5?! 2.Ng1-f3 $14 +- ± N",
           "1.e4$1{a ( [b] ; 1-0}e5(1...c5 {x)} (1...e6 2.-- 0-1) 2.c3)2.Nf3",
           "1.e4 ; e6 { 1-0\ne5\n% 2.d4\n2.Nf3 <reserved>",
           "{before}\n[Event \"a\"]\n\n[Site \"b\"] [Round\n\"1\"\n]\n{a\n\n[b \"c\"]}\n1.e4\n\ne5 "
           "2.Nf3",
           "[Event \"the \"big\" one ] { ;\"]\n[Site \"C:\\\"]\n[White \"\\\"x\\\\\"]\n1.e4 e5 "
           "2.Nf3",
           "[Variant \"Standard\"]\n[White \"R\xE9ti\"]\n1.e4 e5 2.Nf3",
       }) {
    EXPECT_THAT(games_in(text), ElementsAre("e2e4 e7e5 g1f3")) << text;
  }
}

TEST(Pgn, ReadsSpecialMovesFromASetUpPosition) {
  const std::string tags = "[SetUp \"1\"]\n[FEN \"r3k3/2p4P/8/3P4/8/8/8/4K2R b Kq - 0 9\"]\n";
  for (const char* moves :
       {"9...c5 10.dxc6 e.p. 0-0-0 11.0-0 Kb8 12.h8Q", "c5 dc6ep O-O-O O-O# Kb8 h8(Q)+"}) {
    EXPECT_THAT(games_in(tags + moves), ElementsAre("c7c5 d5c6 e8c8 e1g1 c8b8 h7h8q")) << moves;
  }
}

TEST(Pgn, FindsWhereGamesEnd) {
  EXPECT_THAT(games_in("1.e4 1-0 1.d4 * [Event \"c\"] 1.c4\n[Event \"d\"]\n[Event \"e\"]\n1.a3"),
              ElementsAre("e2e4", "d2d4", "c2c4", "", "a2a3"));
  EXPECT_THAT(games_in("[Variant \"Atomic\"]\n1.e4 *\n1.d4"), ElementsAre("skipped", "d2d4"));
}

TEST(Pgn, AFaultKeepsTheMovesBeforeItAndTheGamesAfter) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1.e4\ne4 2.d4", "e2e4 | 2: game 1, ply 2: illegal move 'e4'"},
      {"1.e4 f5 2.Qh5+ --", "d1h5 | 1: game 1, ply 4: illegal move '--'"},
      {"1.e4\n{oops\ne5", "e2e4 | 2: game 1, ply 2: a comment is never closed"},
      {"1.e4 (1.d4\nd5 *", "e2e4 | 1: game 1, ply 2: a variation is never closed"},
      {"1.e4 О-О", "e2e4 | 1: game 1, ply 2: 'О-О' is not a move"},
      {"1.e4 ) e5", "e2e4 | 1: game 1, ply 2: a closing bracket has no variation to close"},
      {"[Site \"x]\n1.e4 *", " | 1: expected a tag"},
      {"[SetUp \"1\"]\n1.e4 *", "no FEN tag"},
  };
  for (const auto& [text, outcome] : faults)
    EXPECT_THAT(games_in(text + "\n\n[Event \"next\"]\n1.d4 {x}"),
                ElementsAre(HasSubstr(outcome), "d2d4"));
}

TEST(Pgn, TakesGamesUpToTheLimitsAndNoFurther) {
  const auto nested = [](std::size_t depth) {
    return "1.e4 " + std::string(depth, '(') + std::string(depth, ')');
  };
  EXPECT_THAT(games_in(nested(notation::max_variation_depth)), ElementsAre("e2e4"));
  EXPECT_THAT(games_in(nested(notation::max_variation_depth + 1)),
              ElementsAre(HasSubstr("nested past")));
  std::string shuffle;
  for (std::size_t ply = 0; ply < Game::max_plies; ply += 4) shuffle += "Nf3 Nf6 Ng1 Ng8\n";
  EXPECT_THAT(games_in(shuffle), ElementsAre(testing::EndsWith("f6g8")));
  EXPECT_THAT(games_in(shuffle + "e4"), ElementsAre(HasSubstr("20000 plies")));
  const std::string padded = "1.e4" + std::string(notation::max_game_bytes - 8, '\n');
  EXPECT_THAT(games_in(padded + "*"), ElementsAre("e2e4"));
  EXPECT_THAT(games_in(padded + "\n\n\n\n\n*\n1.d4"),
              ElementsAre(HasSubstr("longer than"), "d2d4"));
}

TEST(Csv, CellsStayText) {
  EXPECT_THAT(notation::split_csv_row(R"( a ;"b;""c""";;"")", ';'),
              ElementsAre("a", "b;\"c\"", "", ""));
  EXPECT_EQ(notation::csv_text_cell("plain-text"), "plain-text");
  EXPECT_EQ(notation::csv_text_cell("\t=1+1"), " '=1+1");
  EXPECT_EQ(notation::csv_text_cell("a;@b \"c\""), R"("a;'@b ""c""")");
}

}  // namespace
}  // namespace mansuba::test
