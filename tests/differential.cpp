// Compares the solvers with their naive counterparts on many random puzzles.
// Usage: differential COUNT [SEED [STIPULATION]]. With a negative COUNT it prints that many FENs
// instead, most of which solve the stipulation if one is given.
#include <iostream>

#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"
#include "naive/mate_checks.hpp"
#include "naive/naive_problem.hpp"
#include "naive/pruning_checks.hpp"
#include "naive/random_positions.hpp"
#include "naive/random_problems.hpp"
#include "naive/random_routes.hpp"

namespace {

using namespace mansuba;

std::string fault_in_mate(Random& random, int most_men, int moves) {
  const Position position = naive::random_position(random, most_men);
  const mate::Result result =
      mate::solve(position, {.max_moves = moves, .tree = true}, {.portable = random.percent(50)});
  const std::string fen = to_fen(position);
  const std::string fault =
      naive::fault_in_keys(fen, moves, result) + naive::fault_in_proof(fen, result);
  return fault.empty() ? "" : concat(fault, " of ", fen);
}

std::string fault_in_problem(Random& random) {
  const char* stipulation =
      random.pick(std::array{"#2", "=2", "h#1.5", "h=1.5", "h#2", "s#2", "s=2", "r#2", "ser-#3",
                             "ser-=3", "ser-h#3", "ser-h=2", "ser-s#3"});
  return naive::fault_in_problem(naive::random_problem(random, stipulation, 8), stipulation,
                                 {.portable = random.percent(50)});
}

std::string fault_in_pruning(Random& random) {
  const char* stipulation = random.pick(std::array{"h#1", "h#1.5", "h#2", "h=1.5", "s#1", "s#2",
                                                   "ser-#3", "ser-=3", "ser-h#3", "ser-h=2"});
  return naive::check_pruning(naive::random_problem(random, stipulation, 14), stipulation).fault;
}

struct Family {
  std::string_view name;
  /// Its share of ten thousand puzzles. The slower the counterpart, the smaller.
  int share;
  std::string (*fault)(Random&);
};

constexpr std::array<Family, 10> families{{
    {"problems", 20, fault_in_problem},
    {"problems with and without pruning", 20, fault_in_pruning},
    {"mates in 1", 4000, [](Random& random) { return fault_in_mate(random, 24, 1); }},
    {"mates in 2", 400, [](Random& random) { return fault_in_mate(random, 10, 2); }},
    {"mates in 3", 10, [](Random& random) { return fault_in_mate(random, 6, 3); }},
    {"fixed tours", 2800,
     [](Random& random) { return naive::fault_in_tour(naive::random_fixed_tour(random, 7, 4)); }},
    {"changing tours", 40,
     [](Random& random) {
       return naive::fault_in_tour(naive::random_changing_tour(
           random, random.pick(std::array{"stars", "capture", "maze"})));
     }},
    {"tours of one man among nine stars", 1,
     [](Random& random) { return naive::fault_in_tour(naive::random_lone_mover_tour(random)); }},
    {"walks with few kinds", 2600,
     [](Random& random) { return naive::fault_in_random_walk(random, 10, 3); }},
    {"walks with many kinds", 150,
     [](Random& random) { return naive::fault_in_random_walk(random, 6, 11); }},
}};

}  // namespace

int main(int argc, char** argv) {
  const std::int64_t count = argc > 1 ? parse_integer(argv[1]).value_or(0) : 1'000'000;
  Random random(argc > 2 ? parse_integer(argv[2]).value_or(1) : 1);
  for (std::int64_t i = count; i < 0; ++i)
    std::cout << to_fen(argc > 3 ? naive::random_problem(random, argv[3], random.between(5, 16))
                                 : naive::random_position(random, 14))
              << '\n';
  if (count < 0) return 0;
  int faults = 0;
  for (const Family& family : families) {
    const std::int64_t cases = (count * family.share + 9'999) / 10'000;
    for (std::int64_t i = 0; i < cases; ++i) {
      const std::string fault = family.fault(random);
      if (!fault.empty()) std::cout << ++faults << ". Wrong: " << fault << '\n';
    }
    std::cout << cases << ' ' << family.name << '\n';
  }
  std::cout << faults << " differences\n";
  return faults == 0 && count > 0 ? 0 : 1;
}
