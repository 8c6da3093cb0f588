#include "contest/kit/kit.hpp"

#include "unit/support.hpp"

namespace mansuba::test {
namespace {

using contest::problem_named;

std::string violation_in(std::string_view problem, const std::string& input) {
  const auto violation = find_violation(problem_named(problem), input);
  return violation ? concat(violation->line(), ": ", violation->what()) : "valid";
}

struct Breach {
  std::string before;
  std::string after;
  std::string rule;
};

/// Each breach is one replacement in a valid input.
void expect_breaches(std::string_view problem, const std::string& valid,
                     const std::vector<Breach>& breaches) {
  EXPECT_EQ(violation_in(problem, valid), "valid");
  for (const auto& [before, after, rule] : breaches) {
    EXPECT_THAT(
        violation_in(problem, std::string(valid).replace(valid.find(before), before.size(), after)),
        HasSubstr(rule));
  }
  EXPECT_THAT(violation_in(problem, valid + '\n'), HasSubstr("expected the end of the file"));
  EXPECT_THAT(violation_in(problem, valid.substr(0, valid.size() - 1)),
              HasSubstr("found the end of the file"));
  EXPECT_THAT(violation_in(problem, "\uFEFF" + valid), HasSubstr("byte-order mark"));
  EXPECT_THAT(violation_in(problem, '0' + valid), HasSubstr("leading zero"));
  EXPECT_THAT(violation_in(problem, valid[0] + ('\r' + valid.substr(1))),
              HasSubstr("1: expected the end of the line, but found a carriage"));
}

TEST(Validate, Petrick) {
  const std::string valid =
      "9\nking white 1 1\nking black 8 8\nrook white 2 3\nrook white 3 4\nknight black 6 8\nknight "
      "black 7 8\nbishop white 1 2\nbishop white 1 3\nqueen black 7 6\n";
  expect_breaches("petrick", valid,
                  {
                      {"9\n", "17\n", "1: N must be from 1 to 16"},
                      {"9\n", "0\n", "1: N must be from 1 to 16"},
                      {"9\n", "10\n", "11: expected a kind"},
                      {"queen", "pawn", "10: KIND must be"},
                      {"queen black", "queen Black", "10: COLOUR must be"},
                      {"queen black", "queen  black", "10: expected a colour, but found a space"},
                      {"7 6", "9 6", "10: X must be from 1 to 8"},
                      {"7 6", "7 0", "10: Y must be from 1 to 8"},
                      {"7 6", "7 6 ", "10: expected the end of the line"},
                      {"7 6", "7 8", "10: no two pieces"},
                      {"queen", "king", "10: each side must have one king"},
                      {"king white", "queen white", "1: each side must have one king"},
                      {"queen black", "rook white", "10: a side may have at most two rooks"},
                      {"queen", "knight", "10: a side may have at most two knights"},
                      {"queen black", "bishop white", "10: a side's bishops"},
                      {"white 1 3", "white 1 4", "9: a side's bishops"},
                      {"queen black 7 6", "queen white 8 6", "3: Black must not be in check"},
                  });
  EXPECT_THAT(
      violation_in("petrick",
                   "4\nking white 4 4\nking black 8 8\nknight black 5 6\nknight black 3 6\n"),
      HasSubstr("2: the position must be able to arise"));
  EXPECT_EQ(violation_in("petrick",
                         "4\nking white 4 4\nking black 8 8\nknight black 2 5\nrook black 4 8\n"),
            "valid");
}

TEST(Validate, JocDeSah) {
  expect_breaches("jocdesah", "2\n3\nKPC\nNTP\nPPQ\n",
                  {
                      {"2", "3", "1: A must be from 1 to 2"},
                      {"3", "1", "2: N must be from 2 to 100"},
                      {"3", "101", "2: N must be from 2 to 100"},
                      {"NTP", "NT", "4: a row must have 3"},
                      {"NTP", "NtP", "4: column 2 must hold"},
                      {"NTP\n", "", "5: expected a row"},
                      {"K", "P", "at least one K"},
                      {"Q", "P", "at least one Q"},
                  });
}

const std::string queen_board =
    "1\nQ..P..N.\n........\n........\n........\n........\n........\nN.......\n.......B\n\n";

TEST(Validate, TravelingQueen) {
  expect_breaches("traveling-queen", queen_board,
                  {
                      {"1", "0", "1: the number of scenarios must be"},
                      {"1", "2", "11: expected a row"},
                      {"P", "R", "2: column 4 must hold"},
                      {"P", "PP", "2: a row must have 8"},
                      {"P", "Q", "one queen"},
                      {"Q", ".", "one queen"},
                      {"P", "B", "one bishop"},
                      {"B", ".", "one bishop"},
                      {"N", ".", "2 to 14 knights"},
                      {"........\n........", "NNNNNNNN\nNNNNN...", "2 to 14 knights"},
                  });
}

/// Of valid inputs of the kinds among which a seed alone chooses, or of the others.
std::uint64_t digest_of_kinds(bool are_default) {
  std::uint64_t digest = 0;
  for (const contest::Problem* problem : contest::problems()) {
    const std::vector<contest::Generator> generators = problem->generators();
    for (std::size_t i = 0; i < generators.size(); ++i) {
      const int seeds = generators[i].is_large ? 1 : are_default ? 10 : 2;
      for (int seed = 0; (i < problem->default_generators) == are_default && seed < seeds; ++seed) {
        const std::string input = generate(*problem, generators[i].name, seed);
        EXPECT_EQ(violation_in(problem->name, input), "valid");
        for (const char c : input) digest = mix_bits(digest + c);
      }
    }
  }
  return digest;
}

TEST(Generate, DefaultKindsAreValidAndTheirBytesNeverChange) {
  EXPECT_EQ(digest_of_kinds(true), 9873333031600129802U);
}

TEST(Generate, NamedKindsAreValidAndTheirBytesNeverChange) {
  EXPECT_EQ(digest_of_kinds(false), 4150943189734127177U);
}

TEST(Generate, EachTollKindPaysItsToll) {
  const contest::Problem& problem = problem_named("jocdesah");
  const auto expect_toll = [&problem](std::string_view kind, int toll, int seed) {
    const std::string input = '1' + generate(problem, concat(kind, toll), seed).substr(1);
    EXPECT_EQ(solve(problem, input), concat(16 - toll, '\n')) << input;
  };
  for (int seed = 0; seed < 16 * 20; ++seed) {
    expect_toll("toll-", seed % 16, seed);
    expect_toll("detour-", 2 * (seed % 7) + 1, seed);
  }
}

void expect_mistakes(std::string_view problem, const std::string& input,
                     const std::vector<std::pair<std::string, std::string>>& outputs) {
  for (const auto& [output, mistake] : outputs)
    EXPECT_THAT(find_mistake(problem_named(problem), input, output).value_or("right"),
                HasSubstr(mistake));
}

TEST(Check, Petrick) {
  expect_mistakes("petrick", "3\nking white 1 1\nking black 8 8\nqueen white 6 1\n",
                  {{"Bad Luck!  \r\n\r\n", "right"},
                   {"Checkmate!", "Qf7 is stalemate"},
                   {"bad luck", "expected 'Bad Luck!'"},
                   {" \n", "empty"}});
}

TEST(Check, JocDeSah) {
  expect_mistakes("jocdesah", "2\n3\nKPP\nPPT\nPQP\n",
                  {
                      {"4\n1 1\n1 2\n2 2\n3 2", "right"},
                      {"4\n1 1\n2 1\n2 2\n3 2", "not the first in order: cell 2 can be 1 2"},
                      {"6\n1 1\n1 2\n2 2\n2 1\n3 1\n3 2", "6 cells, 4 suffice"},
                      {"6\n1 1\n1 2\n1 3\n2 3\n3 3\n3 2", "keeps 7 lives, and 15"},
                      {"3\n1 1\n2 2\n3 2", "step 1 goes from 1 1 to 2 2"},
                      {"3\n1 1\n1 2\n2 2\n3 2", "has 4 cells"},
                      {"2\n2 2\n3 2", "no king"},
                      {"2\n1 1\n1 2", "no queen"},
                      {"1\n0 0", "off the grid"},
                  });
}

TEST(Check, TravelingQueen) {
  const std::string title = "Scenario #1:\n";
  expect_mistakes(
      "traveling-queen",
      "1\nQ..P..N.\n........\n........\n........\n........\n........\nN.......\n.B......\n\n",
      {
          {title + "a8a7h7c2c1b2", "legal but 5 moves, 3 suffice"},
          {title + "a8f8", "step 1 (a8f8) crosses the pawn on d8"},
          {title + "a8b7g7b2", "shortest, but not the first in order"},
          {title + "a8a3", "leaves out the knight on g8"},
          {title + "a7", "not on the queen's square"},
          {title + "impossible", "there is a tour"},
          {"Case 1:\n", "expected 'Scenario #1:'"},
      });
}

}  // namespace
}  // namespace mansuba::test
