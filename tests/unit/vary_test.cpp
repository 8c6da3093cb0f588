#include <set>

#include "audit/edits.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/read.hpp"
#include "mansuba/session.hpp"
#include "naive/naive_games.hpp"
#include "naive/naive_problem.hpp"
#include "naive/random_problems.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using Boards = std::set<std::string>;

/// Each is 64 letters from a1, as in a `Mailbox`.
Boards one_edit_from(const std::string& board) {
  Boards boards;
  const auto put = [&boards](std::string other, char man, int square) {
    if (contains("Pp", man) && (square < 8 || square >= 56)) return;
    other[square] = man;
    boards.insert(other);
  };
  for (int from = 0; from < 64; ++from) {
    std::string without = board;
    without[from] = '.';
    if (!contains(".Kk", board[from])) boards.insert(without);
    for (int to = 0; to < 64 && board[from] != '.'; ++to) {
      if (board[to] == '.') put(without, board[from], to);
    }
    for (const char man : std::string_view(board[from] == '.' ? "QRBNPqrbnp" : ""))
      put(board, man, from);
  }
  return boards;
}

std::string letters_on(const mansuba::Setup& setup) {
  std::string board;
  for (const Piece man : setup.men) board += man.role == Role::none ? '.' : piece_letter(man);
  return board;
}

std::string fen_with(const std::string& board, Color turn) {
  naive::Mailbox men(turn == Color::white ? "8/8/8/8/8/8/8/8 w - -" : "8/8/8/8/8/8/8/8 b - -");
  men.squares = board;
  return fen_of(men);
}

/// The only solution, if the position is legal and has one of the full length.
std::optional<std::string> sound_solution(const std::string& fen, const std::string& stipulation,
                                          const std::string& shorter) {
  const naive::Mailbox board(fen);
  if (board.in_check(!board.white_moves)) return std::nullopt;
  const std::vector<std::string> solutions = naive::solutions_of(board, stipulation);
  if (solutions.size() != 1 || (!shorter.empty() && !naive::solutions_of(board, shorter).empty()))
    return std::nullopt;
  // Legality has its own tests.
  const Audit audit =
      Session().solve(read_text(fen + " stip \"~1\";")[0], {.aim = Question::Aim::stipulation})[0];
  return audit.error || audit.has(Verdict::illegal) ? std::nullopt : std::optional(solutions[0]);
}

Boards versions_of(const std::string& epd, vary::Aim aim, int threads) {
  Boards boards;
  Session({.threads = threads}).vary(read_text(epd)[0], {aim}, [&](const vary::Version& version) {
    EXPECT_TRUE(boards.insert(letters_on(version.parts[0].chess()->part.setup)).second);
  });
  return boards;
}

TEST(Versions, EqualBruteForce) {
  const std::vector<std::array<std::string, 2>> kinds{
      {"#1", ""}, {"h#1", ""}, {"s#1", ""},         {"#2", "#1"}, {"ser-h#2", "ser-h#1"},
      {"=1", ""}, {"r#1", ""}, {"ser-#2", "ser-#1"}};
  std::size_t repairs = 0;
  for_seeds(slow_runs(24), [&](Random& random) {
    const auto& [stipulation, shorter] = kinds[random.below(kinds.size())];
    const Position position = naive::random_problem(random, stipulation, 5);
    const std::string board = letters_on(position.setup());
    const std::string fen = fen_with(board, position.turn());
    const std::vector<std::string> solutions =
        naive::solutions_of(naive::Mailbox(fen), stipulation);
    if (solutions.empty() ||
        position.turn() != first_mover(problem::parse_stipulation(stipulation), Color::white))
      return;
    const std::string& stated = solutions[random.below(solutions.size())];
    std::array<Boards, 3> wanted;
    for (const std::string& other : one_edit_from(board)) {
      const auto solution = sound_solution(fen_with(other, position.turn()), stipulation, shorter);
      if (solution) wanted[solution == stated ? 0 : 1].insert(other);
      if (solution && std::count(solutions.begin(), solutions.end(), *solution) != 0)
        wanted[2].insert(other);
    }
    const std::string bare = concat(fen, " stip \"", stipulation, "\";");
    const std::string epd = concat(bare, " pv ", stated, ';');
    EXPECT_EQ(versions_of(epd, vary::Aim::repair, 2), wanted[0]) << epd;
    EXPECT_EQ(versions_of(epd, vary::Aim::twins, 1), wanted[1]) << epd;
    EXPECT_EQ(versions_of(bare, vary::Aim::repair, 1), wanted[2]) << bare;
    repairs += wanted[0].size();
  });
  EXPECT_GT(repairs, 0);
}

TEST(Versions, TwoEditsGiveEachDiagramOnceAndTheSmallestFirst) {
  // A crowded board has few enough of them.
  mansuba::Setup diagram = parse_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1").setup();
  std::fill(&diagram.men[16], &diagram.men[46], Piece{Role::knight, Color::black});
  Boards wanted = one_edit_from(letters_on(diagram));
  for (const std::string& once : Boards(wanted)) wanted.merge(one_edit_from(once));
  wanted.erase(letters_on(diagram));
  const audit::Neighbours neighbours(diagram, 2, false);
  Boards found;
  std::ptrdiff_t empty_squares = 64;
  for (std::size_t index = 0; index < neighbours.size(); ++index) {
    const std::string board = letters_on(neighbours.diagram(index));
    ASSERT_TRUE(found.insert(board).second);
    const std::ptrdiff_t empty = std::count(board.begin(), board.end(), '.');
    ASSERT_LE(empty, std::exchange(empty_squares, empty));
  }
  EXPECT_TRUE(found == wanted);
}

}  // namespace
}  // namespace mansuba::test
