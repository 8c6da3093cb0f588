#include "contest/kit/problem.hpp"
#include "contest/traveling_queen.hpp"
#include "notation/route.hpp"
#include "tour/squares.hpp"
#include "traveling-queen/validator.hpp"

namespace mansuba::contest {
namespace {

std::vector<std::string> emptier_boards(const std::string& input) {
  const std::vector<Scenario> all = read_text(input, read_scenarios);
  std::vector<std::string> simpler;
  // A solution that forgets to reset something fails only on a later board, so one may not be
  // enough.
  for (std::size_t i = 0; all.size() > 1 && i < 2 * all.size(); ++i) {
    std::vector<Scenario> others = all;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i % all.size()));
    simpler.push_back(spell_scenarios(i < all.size() ? std::vector{all[i]} : others));
  }
  for (std::size_t i = 0; i < 64 * all.size(); ++i) {
    if (!contains("NP", all[i / 64].squares[i % 64])) continue;
    std::vector<Scenario> changed = all;
    changed[i / 64].squares[i % 64] = '.';
    simpler.push_back(spell_scenarios(changed));
  }
  return simpler;
}

bool is_run_of_squares(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!contains(i % 2 == 0 ? "abcdefgh" : "12345678", text[i])) return false;
  }
  return !text.empty() && text.size() % 2 == 0;
}

std::string diagnose_tour(const tour::Puzzle& puzzle, const std::string& best,
                          const std::string& given) {
  if (given == "impossible") return concat("there is a tour: ", best);
  if (!is_run_of_squares(given))
    return concat(quote(given), " is neither a run of squares such as h8h2e5 nor 'impossible'");
  if (piece_on(puzzle, notation::parse_square(given.substr(0, 2))).role != Role::queen)
    return concat("the tour starts on ", given.substr(0, 2), ", not on the queen's square");
  const notation::Attempt attempt = notation::follow_route(puzzle, given, "step");
  if (attempt.fault)
    return *attempt.fault + (best == "impossible"
                                 ? concat("; there is no tour, as ", tour::solve(puzzle).reason)
                                 : "");
  if (given.size() > best.size())
    return concat("legal but ", count_of(attempt.route.size(), "move"), ", ", best.size() / 2 - 1,
                  " suffice: ", best);
  return concat("shortest, but not the first in order: ", best, " comes before ", given);
}

std::optional<std::string> check_scenario(const tour::Puzzle& puzzle, std::size_t number,
                                          OutputLines& output) {
  if (auto difference = number > 1 ? output.expect("") : std::nullopt) return difference;
  if (auto difference = output.expect(concat("Scenario #", number, ':'))) return difference;
  const std::string best = scenario_answer(puzzle);
  std::optional<std::string> difference = output.expect(best);
  if (!difference || !output.current()) return difference;
  return concat("scenario ", number, ": ", diagnose_tour(puzzle, best, *output.current()));
}

std::optional<std::string> check_scenarios(LineReader& input, OutputLines& output) {
  std::optional<std::string> mistake;
  std::size_t number = 0;
  // The input is read to its end even after a mistake, since a bad one outranks it.
  for (ScenarioReader reader(input); const Scenario* scenario = reader.next();) {
    const tour::Puzzle puzzle = to_puzzle(*scenario);
    if (!mistake) mistake = check_scenario(puzzle, ++number, output);
  }
  return mistake ? mistake : output.expect(std::nullopt);
}

std::vector<Variant> traveling_queen_variants() {
  return {
      {"accepted/byte_table.cpp",
       "Keeps a byte for each state, not a bit.",
       {{"std::vector<bool> reached", "std::vector<char> reached"}}},
      {"wrong_answer/start_stays_blocked.cpp",
       "Never frees the queen's start square.",
       {{"board[start] = '.';", ""},
        {"if (board[square] == '.') moves", "if (board[square] == '.' || square == start) moves"}}},
      {"wrong_answer/start_is_no_visit.cpp",
       "Does not count the knights beside the start.",
       {{"64 * sees[start] + start", "start"}}},
      {"wrong_answer/any_shortest.cpp",
       "Does not try the moves in dictionary order.",
       {{"std::sort(moves.begin(), moves.end());", ""}}},
      {"wrong_answer/always_moves.cpp",
       "Overlooks the tour of no moves.",
       {{"if (seen == everyone &&", "if (head > 0 && seen == everyone &&"}}},
      {"wrong_answer/four_neighbours.cpp",
       "Does not visit along diagonals.",
       {{"std::max(std::abs(a / 8 - b / 8), std::abs(a % 8 - b % 8))",
         "std::abs(a / 8 - b / 8) + std::abs(a % 8 - b % 8)"}}},
      {"time_limit_exceeded/searches_the_queue.cpp",
       "Looks through the whole queue to see whether a state is new.",
       {{"if (reached[state]) continue;",
         "const auto is_same = [state](const Visit& visit) { return visit.state == state; };\n     "
         " if (std::any_of(queue.begin(), queue.end(), is_same)) continue;"}}},
  };
}

}  // namespace

extern constexpr Problem traveling_queen_problem{"traveling-queen",
                                                 false,
                                                 64,
                                                 judge_traveling_queen,
                                                 traveling_queen::validate,
                                                 traveling_queen_kinds,
                                                 traveling_queen_variants,
                                                 emptier_boards,
                                                 check_scenarios};

}  // namespace mansuba::contest
