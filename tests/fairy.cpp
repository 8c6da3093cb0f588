// Holds the fairy engine against itself without pruning, and against the naive solver, on random
// problems with every man and condition. Usage: fairy COUNT [FIRST_SEED]
#include <iostream>

#include "fairy/conditions/all.hpp"
#include "mansuba/board.hpp"
#include "naive/naive_fairy.hpp"
#include "problem/fairy_search.hpp"

namespace {

using namespace mansuba;

/// The naive solver takes only the short ones.
constexpr std::string_view short_stipulations =
    "~1 #1 =1 h#1 h#1.5 h=1 s#1 s=1 r#1 semi-r#1 hs#1 hs#1.5 #2 ser-#2 ser-=2 ser-h#2 ser-s#2 "
    "ser-r#2 ser-hs#1";
constexpr std::string_view long_stipulations = "h#2 h=1.5 s#2 r#2 semi-r#2 hs#2 =2 ser-h#3";

/// In the naive solver's form, so the steps' effects are tested too.
std::vector<std::string> solutions_of(const problem::Part& part, bool prunes, int threads) {
  problem::FairySearch search(part, {.threads = threads}, nullptr, prunes);
  search.ask(part.stipulation, {.limit = 0});
  const problem::Solution solution = decided(search.solve());
  std::vector<std::string> found;
  const auto add = [&](const problem::Line& line) {
    Setup setup = part.setup;
    found.emplace_back();
    for (const problem::Step& step : line) {
      make(step, setup);
      found.back() += spell_placement(tour::placement_of(setup)) + ' ';
    }
  };
  for (const Move key : solution.keys) add({search.step(0, key)});
  if (!is_forced(part.stipulation)) for_each_line(solution, solution.play, solution.count, add);
  std::sort(found.begin(), found.end());
  return found;
}

/// The seeds go through each man, each condition and each pair in turn.
problem::Part part_for(int seed, Random& random, std::string_view stipulations) {
  const std::size_t subjects = 2 * fairy::conditions().size() + fairy::tested_pairs.size();
  const std::size_t subject = seed / 2 % subjects;
  std::vector<std::string> conditions;
  if (seed % 2 == 1 && subject < fairy::tested_pairs.size()) {
    conditions.assign(fairy::tested_pairs[subject].begin(), fairy::tested_pairs[subject].end());
  } else if (seed % 2 == 1) {
    conditions = {std::string(fairy::conditions()[subject % fairy::conditions().size()]->name)};
    if (!contains(conditions[0], "Maximummer") && random.below(8) == 0)
      conditions.emplace_back(random.below(2) == 0 ? "BlackMaximummer" : "WhiteMaximummer");
  }
  const std::string code(
      seed % 2 == 1 ? "" : fairy::code_of(fairy::role_at(seed / 2 % fairy::men.size())));
  const std::vector<std::string_view> all = split_words(stipulations);
  return naive::random_fairy_part(random, std::string(all[random.below(all.size())]), conditions,
                                  code);
}

void print(int seed, const problem::Part& part, std::string_view fault) {
  std::cout << "seed " << seed << ": " << spell_setup(part.setup) << ' '
            << to_string(part.stipulation) << ' ' << join(part.conditions, " ") << ": " << fault
            << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  const int count = argc > 1 ? std::stoi(argv[1]) : 1000;
  const int first = argc > 2 ? std::stoi(argv[2]) : 0;
  int solved = 0;
  int faults = 0;
  for (int seed = first; seed < first + count; ++seed) {
    const bool is_long = seed % 5 == 0;
    Random random(seed);
    problem::Part part;
    std::vector<std::string> found;
    // Few random problems have a solution, and those that do test most.
    for (int tries = 0; tries < 6 && found.empty(); ++tries) {
      part = part_for(seed, random, is_long ? long_stipulations : short_stipulations);
      found = solutions_of(part, true, is_long ? 2 : 1);
    }
    solved += found.empty() ? 0 : 1;
    const bool asks_naive = !is_long && (!found.empty() || seed % 23 == 0);
    if (found != solutions_of(part, false, 1)) {
      print(seed, part, "pruning changes the answer");
      ++faults;
    } else if (asks_naive && found != naive::fairy_solutions_of(part)) {
      print(seed, part, "the naive solver differs");
      ++faults;
    }
  }
  std::cout << count << " problems, " << solved << " with solutions, " << faults << " faults\n";
  return faults == 0 && 4 * solved > count ? 0 : 1;
}
