// The verdicts on stated solutions, against the naive solver, and the session.
#include "mansuba/read.hpp"
#include "mansuba/session.hpp"
#include "naive/naive_problem.hpp"
#include "naive/random_problems.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

Audit tested(const Position& position, const std::string& stipulation,
             const std::string& operations) {
  const Record record =
      read_text(concat(to_fen(position), " stip \"", stipulation, "\"; ", operations)).at(0);
  return Session().solve(record, {.aim = Question::Aim::stipulation, .detail = Detail::keys}).at(0);
}

TEST(StatedSolutions, AKeyIsConfirmedExactlyWhenItWorks) {
  for (const std::string stipulation : {"#2", "=2", "s#2", "r#2"}) {
    for_seeds(slow_runs(8), [&](Random& random) {
      const Position position = naive::random_problem(random, stipulation, 6);
      const naive::Mailbox board(to_fen(position));
      const std::vector<std::string> keys = naive::solutions_of(board, stipulation);
      for (const std::string& move : board.moves()) {
        SCOPED_TRACE(concat(to_fen(position), ' ', stipulation, ' ', move));
        const bool is_key = std::count(keys.begin(), keys.end(), move) != 0;
        const Audit audit = tested(position, stipulation, concat("bm ", move, ';'));
        EXPECT_EQ(audit.claim, is_key ? Verdict::confirmed : Verdict::wrong_key);
        EXPECT_TRUE(is_key || !audit.is_correct());
        if (audit.verdict != Verdict::cooked) continue;
        EXPECT_EQ(audit.chess()->cooks.value().size(), keys.size() - (is_key ? 1 : 0));
      }
    });
  }
}

TEST(StatedSolutions, ALineIsConfirmedExactlyWhenItIsASolution) {
  for (const std::string stipulation : {"h#1.5", "h#2", "ser-h#2", "ser-#3"}) {
    for_seeds(slow_runs(6), [&](Random& random) {
      // In a record's help play the stipulation says who starts, and not the FEN.
      const Color starter = stipulation == "h#1.5" ? Color::white : Color::black;
      Position position = naive::random_problem(random, stipulation, 5);
      while (contains(stipulation, 'h') && position.turn() != starter)
        position = naive::random_problem(random, stipulation, 5);
      const std::vector<std::string> lines =
          naive::solutions_of(naive::Mailbox(to_fen(position)), stipulation);
      for (std::size_t tries = 0; tries < std::min<std::size_t>(lines.size(), 4); ++tries) {
        const std::string& line = lines[random.below(lines.size())];
        SCOPED_TRACE(concat(to_fen(position), ' ', stipulation, ' ', line));
        const Audit audit = tested(position, stipulation, concat("pv ", line, ';'));
        EXPECT_EQ(audit.claim, Verdict::confirmed);
        EXPECT_EQ(audit.is_correct(),
                  lines.size() == 1 && audit.verdict != Verdict::short_solution);
        if (audit.verdict == Verdict::cooked) {
          EXPECT_EQ(audit.chess()->cooks.value().size(),
                    std::min<std::size_t>(lines.size() - 1, 1000));
        }
        const std::string& other = lines[random.below(lines.size())];
        const std::string mixed = line.substr(0, line.rfind(' ')) +
                                  other.substr(std::min(other.rfind(' '), other.size()));
        const auto goes_on = [&mixed](const std::string& one) { return one.starts_with(mixed); };
        EXPECT_EQ(
            tested(position, stipulation, concat("pv ", mixed, ';')).claim == Verdict::confirmed,
            std::any_of(lines.begin(), lines.end(), goes_on))
            << mixed;
      }
    });
  }
}

TEST(Sessions, GiveEveryRecordsAuditsInOrderAndTellErrorsByCode) {
  const std::string morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - - ";
  std::vector<Record> records =
      read_text(concat(morphy, "stip \"#2\"; duplex;\n", morphy, "stip \"#2 Sentinelles\";\n",
                       morphy, "id x;\n", morphy, "dm -2;\n"));
  std::vector<std::optional<ErrorCode>> codes;
  Session({.threads = 3})
      .solve_all(std::move(records), {.aim = Question::Aim::stipulation},
                 [&codes](const Audit& audit) {
                   codes.push_back(audit.error ? std::optional(audit.error->code()) : std::nullopt);
                 });
  EXPECT_THAT(codes, ElementsAre(std::nullopt, std::nullopt, ErrorCode::unsupported,
                                 ErrorCode::no_stipulation, ErrorCode::wrong_question));
}

}  // namespace
}  // namespace mansuba::test
