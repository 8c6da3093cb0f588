#include <map>

#include "mansuba/read.hpp"
#include "naive/naive_fairy.hpp"
#include "naive/naive_games.hpp"
#include "problem/proof_game_search.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using retro::Deductions;

problem::Solution games_to(const naive::Mailbox& diagram, int plies, Deductions deductions = {},
                           const Budget& budget = {},
                           problem::Shorter shorter = problem::Shorter::none) {
  problem::ProofGameSearch search(parse_fen(fen_of(diagram)), budget, nullptr, deductions);
  search.ask({problem::Play::help, problem::Goal::diagram, plies, false, shorter}, {.limit = 5000});
  return search.solve();
}

std::vector<naive::Game> lines_of(const problem::Solution& solution) {
  std::vector<naive::Game> games;
  games.reserve(solution.lines.size());
  for (const std::vector<Move>& line : solution.lines) games.push_back(uci(line));
  return games;
}

/// The usual ones, and those with each deduction off in turn. The eager ones leave nothing to
/// play that reasoning can do.
std::vector<Deductions> all_deductions() {
  const Deductions eager{.method = Deductions::Method::strategies, .is_eager = true};
  std::vector<Deductions> all{{}, eager};
  for (bool Deductions::* one : {&Deductions::unmoved_men, &Deductions::standing_men,
                                 &Deductions::pairs, &Deductions::checks, &Deductions::outlooks})
    all.emplace_back(eager).*one = false;
  return all;
}

void count_games(const naive::Mailbox& board, int plies,
                 std::map<std::string, std::uint64_t>& counts) {
  if (plies == 0) ++counts[board.squares];
  for (const std::string& move : plies == 0 ? naive::Game{} : board.moves())
    count_games(board.after(move), plies - 1, counts);
}

TEST(ProofGames, OfFourPliesAddUpToAllGames) {
  std::map<std::string, std::uint64_t> counts;
  count_games(naive::opening_position(), 4, counts);
  const int every = slow_runs(6) == 6 ? 1 : 60;
  std::uint64_t total = 0;
  int index = 0;
  for (const auto& [squares, count] : counts) {
    naive::Mailbox diagram("8/8/8/8/8/8/8/8 w - -");
    diagram.squares = squares;
    const std::uint64_t found = index++ % every == 0 ? games_to(diagram, 4).count : count;
    ASSERT_EQ(found, count) << fen_of(diagram);
    total += found;
  }
  EXPECT_EQ(total, 197'281U);
}

TEST(ProofGames, AreThoseOfAFullSearch) {
  std::map<problem::Step::Kind, int> special_moves;
  int promotions = 0;
  for_seeds(240, [&](Random& random) {
    const int wanted = random.between(5, 12);
    const naive::Game game = naive::random_game(random, std::min(wanted, 10));
    const naive::Mailbox diagram = naive::after(game);
    const int plies = static_cast<int>(game.size());
    const bool promotes = join(game, "").size() > 4 * game.size();
    const auto expected = naive::games_to(diagram, plies, promotes ? 8000 : 1000);
    if (!expected || expected->size() > 5000) return;
    SCOPED_TRACE(join(game, " "));
    std::vector<Deductions> all = all_deductions();
    all.push_back({.method = Deductions::Method::all_moves});
    if (plies < 6) all.push_back({.method = Deductions::Method::all_moves, .counting = false});
    for (const Deductions& deductions : all)
      EXPECT_EQ(lines_of(games_to(diagram, plies, deductions)), *expected)
          << &deductions - all.data();
    for (const problem::Node& node : games_to(diagram, plies).graph) {
      for (const problem::Step& step : node.steps) {
        ++special_moves[step.kind];
        promotions += step.move.promotion != Role::none ? 1 : 0;
      }
    }
  });
  EXPECT_GT(special_moves[problem::Step::Kind::castling], 0);
  EXPECT_GT(special_moves[problem::Step::Kind::en_passant], 0);
  EXPECT_GT(promotions, 0);
}

TEST(ProofGames, NoDeductionLosesALongerGame) {
  int compared = 0;
  for_seeds(slow_runs(120), [&compared](Random& random) {
    const int wanted = random.between(11, 18);
    const naive::Game game = naive::random_game(random, wanted);
    const naive::Mailbox diagram = naive::after(game);
    const int plies = static_cast<int>(game.size());
    // A small graph stops at once those that have too many games.
    const Budget budget{.memory_bytes = 16 << 20, .threads = random.between(1, 2)};
    std::atomic<bool> is_slow = false;
    Budget watched = budget;
    watched.cancel = &is_slow;
    watched.on_progress = [&is_slow](const Progress& progress) {
      is_slow = progress.nodes > 300'000;
    };
    const problem::Solution plain = games_to(
        diagram, plies, {.method = Deductions::Method::strategies, .pairs = false}, watched);
    if (plain.shortage || plain.nodes > 300'000) return;
    SCOPED_TRACE(join(game, " "));
    EXPECT_TRUE(plain.count > 5000 || testing::Value(lines_of(plain), testing::Contains(game)));
    for (const Deductions& deductions : all_deductions())
      EXPECT_EQ(games_to(diagram, plies, deductions, budget).count, plain.count);
    ++compared;
  });
  EXPECT_GE(compared, slow_runs(30));
}

TEST(ProofGames, ShorterOnesCountAsTheStipulationSays) {
  for_seeds(slow_runs(24), [](Random& random) {
    const int length = random.between(1, 4);
    const naive::Mailbox diagram = naive::after(naive::random_game(random, length));
    const int plies = length + 2;
    int fewest = 1;
    while (naive::games_to(diagram, fewest, 1 << 30)->empty()) ++fewest;
    const problem::Solution shortest = games_to(diagram, plies, {}, {}, problem::Shorter::any);
    EXPECT_EQ(shortest.plies, fewest);
    EXPECT_EQ(lines_of(shortest), naive::games_to(diagram, plies, 1 << 30));

    std::vector<naive::Game> expected;
    for (int some = 2 - plies % 2; some <= plies; some += 2) {
      const auto games = naive::games_to(diagram, some, 1 << 30);
      for (const naive::Game& game : *games) {
        const auto starts_it = [&game](const naive::Game& other) {
          return std::equal(other.begin(), other.end(), game.begin());
        };
        if (std::none_of(expected.begin(), expected.end(), starts_it)) expected.push_back(game);
      }
    }
    EXPECT_THAT(lines_of(games_to(diagram, plies, {}, {}, problem::Shorter::by_moves)),
                testing::UnorderedElementsAreArray(expected));
  });
}

TEST(ProofGames, UnderAConditionAreThoseOfAFullSearch) {
  const std::string opening = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
  const auto part_in = [](const std::string& text) {
    return parts_of(std::get<ChessPuzzle>(read_text(text).at(0).puzzle).problem).at(0);
  };
  Random random(1);
  for (const char* condition :
       {"Circe", "AntiCirce", "EinsteinChess", "GridChess", "Take&MakeChess"}) {
    const auto games = naive::fairy_games_of(part_in(concat(opening, " #1 ", condition)), 3);
    for (const auto& [diagram, count] : games) {
      if (random.below(games.size()) >= slow_runs(12)) continue;
      EXPECT_EQ(solve(part_in(concat(diagram, " PG 1.5 ", condition))).count, count) << diagram;
    }
  }
}

TEST(ProofGames, AMassacreIsLeftToTheSearchOfAllMoves) {
  const naive::Game game{"e2e4", "d7d5", "e4d5", "d8d5", "d1h5", "d5a2", "h5h7",
                         "a2b2", "h7g8", "h8h2", "g8g7", "h2g2", "g7f7", "e8f7"};
  const naive::Mailbox diagram = naive::after(game);
  const problem::Solution raced = games_to(diagram, 14);
  EXPECT_THAT(lines_of(raced), testing::Contains(game));
  EXPECT_EQ(raced.count, games_to(diagram, 14, {.method = Deductions::Method::all_moves}).count);
}

}  // namespace
}  // namespace mansuba::test
