// That a journal spares the search. test_journal.py has the rest.
#include "mansuba/journal.hpp"

#include "mansuba/read.hpp"
#include "mansuba/session.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// Solves a record, and adds to the text of its journal. It is cancelled after `most_nodes`.
problem::Solution solve_with(std::string& text, const Record& record, Split split = {},
                             std::uint64_t most_nodes = ~std::uint64_t{0}) {
  StringSource stored(text);
  Journal journal(
      stored, {.aim = Question::Aim::stipulation, .detail = Detail::keys},
      [&text](std::string_view lines) { text += lines; }, split);
  std::atomic<bool> stop = false;
  const auto watch = [&](const Progress& progress) { stop = progress.nodes > most_nodes; };
  return Session({.cancel = &stop, .on_progress = watch})
      .solve(record, journal.question_for(record))[0]
      .chess()
      ->solution;
}

void expect_same(const problem::Solution& found, const problem::Solution& whole) {
  EXPECT_EQ(found.status, whole.status);
  EXPECT_EQ(found.keys, whole.keys);
  EXPECT_EQ(found.count, whole.count);
  EXPECT_EQ(found.plies, whole.plies);
}

TEST(Journal, OfFormat1SparesMostOfEachSearch) {
  FileSource file(MANSUBA_TEST_DATA "/journal/format-1.journal");
  const std::string stored = read_bytes(file, 1 << 20);
  std::size_t number = 0;
  for (Record& record : read_file(MANSUBA_TEST_DATA "/journal/problems.txt")) {
    record.origin.record = ++number;
    std::string text;
    const problem::Solution whole = solve_with(text, record);
    const problem::Solution resumed = solve_with(text = stored, record);
    expect_same(resumed, whole);
    EXPECT_LT(resumed.nodes, whole.nodes / 2) << number;
  }
  EXPECT_EQ(number, 4U);
}

TEST(Journal, OfASplitSearchLeavesLittleToDo) {
  for (const Record& record : read_file(MANSUBA_TEST_DATA "/journal/problems.txt")) {
    std::string joined;
    const problem::Solution whole = solve_with(joined, record);
    joined.clear();
    for (const std::size_t index : {0, 1}) {
      std::string part;
      EXPECT_EQ(solve_with(part, record, {index, 2}).shortage, Shortage::split);
      joined += part;
    }
    const problem::Solution found = solve_with(joined, record);
    expect_same(found, whole);
    EXPECT_LT(found.nodes, whole.nodes / 2) << record.origin.line;
  }
}

TEST(Journal, KeepsTheWorkOfASearchThatIsCutShort) {
  const Record record =
      read_text("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - #6")[0];
  std::string text;
  const problem::Solution whole = solve_with(text, record);
  text.clear();
  solve_with(text, record, {}, whole.nodes / 2);
  const problem::Solution rest = solve_with(text, record);
  expect_same(rest, whole);
  EXPECT_LT(rest.nodes, whole.nodes * 3 / 4);
}

}  // namespace
}  // namespace mansuba::test
