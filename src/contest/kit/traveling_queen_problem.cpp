#include "contest/kit/kit.hpp"
#include "contest/traveling_queen.hpp"
#include "notation/tour.hpp"
#include "tour/squares.hpp"
#include "traveling-queen/validator.hpp"

namespace mansuba::contest {
namespace {

std::vector<std::string> emptier_boards(const std::string& input) {
  std::vector<Scenario> all;
  read_text(input, [&all](LineReader& lines) {
    read_scenarios(lines, [&all](const Scenario& one) { all.push_back(one); });
  });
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
  if (piece_on(puzzle, tour::parse_square(given.substr(0, 2))).role != Role::queen)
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
  read_scenarios(input, [&](const Scenario& scenario) {
    const tour::Puzzle puzzle = to_puzzle(scenario);
    if (!mistake) mistake = check_scenario(puzzle, ++number, output);
  });
  return mistake ? mistake : output.expect(std::nullopt);
}

}  // namespace

extern constexpr Problem traveling_queen_problem{.name = "traveling-queen",
                                                 .uses_named_files = false,
                                                 .seconds = 1,
                                                 .memory_megabytes = 64,
                                                 .judge = judge_traveling_queen,
                                                 .validate = traveling_queen::validate,
                                                 .generators = traveling_queen_generators,
                                                 .default_generators = 9,
                                                 .simplify = emptier_boards,
                                                 .check = check_scenarios};

}  // namespace mansuba::contest
