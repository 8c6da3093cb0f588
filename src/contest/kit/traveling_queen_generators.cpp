#include <algorithm>

#include "chess/tables.hpp"
#include "contest/kit/kit.hpp"
#include "contest/traveling_queen.hpp"
#include "tour/squares.hpp"

namespace mansuba::contest {
namespace {

struct Recipe {
  int fewest_knights;
  int most_knights;
  int fewest_pawns;
  int most_pawns;
  int boards;
};

using Wanted = bool (*)(const tour::Result&);

Scenario random_scenario(Random& random, const Recipe& recipe) {
  std::string men = "QB";
  men.append(random.between(recipe.fewest_knights, recipe.most_knights), 'N');
  men.append(random.between(recipe.fewest_pawns, recipe.most_pawns), 'P');
  men.resize(64, '.');
  random.shuffle(men);
  Scenario scenario;
  men.copy(scenario.squares.data(), 64);
  return scenario;
}

std::function<std::string(Random&)> scenarios_where(Wanted wanted, Recipe recipe) {
  return [=](Random& random) {
    std::vector<Scenario> scenarios;
    while (static_cast<int>(scenarios.size()) < recipe.boards) {
      const Scenario scenario = random_scenario(random, recipe);
      if (wanted == nullptr || wanted(tour::solve(to_puzzle(scenario))))
        scenarios.push_back(scenario);
    }
    return spell_scenarios(scenarios);
  };
}

bool is_impossible(const tour::Result& result) { return !result.solution; }

bool needs_no_move(const tour::Result& result) {
  return result.solution && result.solution->empty();
}

bool crosses_start(const tour::Result& result) {
  const auto& route = result.solution;
  return route && std::any_of(route->begin(), route->end(), [&](const tour::Move& move) {
           return has_bit(chess::between(index_of(move.from), index_of(move.to)),
                          index_of(route->front().from));
         });
}

bool returns_to_start(const tour::Result& result) {
  const auto& route = result.solution;
  return route && std::any_of(route->begin(), route->end(), [&](const tour::Move& move) {
           return move.to == route->front().from;
         });
}

bool has_a_long_move(const tour::Result& result) {
  const auto& route = result.solution;
  return route && std::any_of(route->begin(), route->end(), [](const tour::Move& move) {
           return std::abs(move.to.file - move.from.file) == 7 ||
                  std::abs(move.to.rank - move.from.rank) == 7;
         });
}

bool stops_twice_on_a_square(const tour::Result& result) {
  chess::Bitboard stops = 0;
  for (const tour::Move& move : result.solution.value_or(tour::Route{}))
    stops |= bit(index_of(move.to));
  return result.solution && std::popcount(stops) < std::ssize(*result.solution);
}

bool lacks_only_the_bishop(const tour::Result& result) {
  return result.unreachable.size() == 1 && contains(result.reason, "bishop");
}

/// Exchanges two squares so many times, and keeps each exchange that leaves the tour as long.
std::function<std::string(Random&)> long_tours(Recipe recipe, int exchanges) {
  const auto length = [](const Scenario& scenario) {
    return tour::solve(to_puzzle(scenario)).solution.value_or(tour::Route{}).size();
  };
  return [=](Random& random) {
    std::vector<Scenario> scenarios(recipe.boards);
    for (Scenario& best : scenarios) {
      best = random_scenario(random, recipe);
      std::size_t longest = length(best);
      for (int tries = 0; tries < exchanges; ++tries) {
        Scenario changed = best;
        const int first = random.below(64);
        std::swap(changed.squares[first], changed.squares[random.below(64)]);
        if (const std::size_t moves = length(changed); moves >= longest) {
          best = changed;
          longest = moves;
        }
      }
    }
    return spell_scenarios(scenarios);
  };
}

}  // namespace

std::vector<Generator> traveling_queen_generators() {
  return {
      {"random", "2 to 8 knights and up to 20 pawns", scenarios_where(nullptr, {2, 8, 0, 20, 3})},
      {"ties", "few men, so many tours are equally short",
       scenarios_where(nullptr, {2, 4, 0, 2, 3})},
      {"no-move", "the start square is the whole tour",
       scenarios_where(needs_no_move, {2, 2, 0, 10, 1})},
      {"cross-start", "the tour passes over its start square",
       scenarios_where(crosses_start, {2, 8, 5, 25, 2})},
      {"reuse-start", "the tour stops on its start square again",
       scenarios_where(returns_to_start, {2, 8, 5, 25, 2})},
      {"impossible", "there is no tour", scenarios_where(is_impossible, {2, 8, 10, 30, 2})},
      {"largest", "14 knights and no pawns", scenarios_where(nullptr, {14, 14, 0, 0, 10}), true},
      {"cluttered", "14 knights and 10 pawns", scenarios_where(nullptr, {14, 14, 10, 10, 10}),
       true},
      // A search takes longest on a long tour with room to move.
      {"slowest", "long tours of 14 knights on an open board", long_tours({14, 14, 0, 2, 10}, 200),
       true, 1},
      {"long-move", "the tour has a move of seven squares",
       scenarios_where(has_a_long_move, {2, 5, 0, 10, 3})},
      {"revisit", "the tour stops twice on one square",
       scenarios_where(stops_twice_on_a_square, {3, 8, 12, 25, 2})},
      {"bishop-cut-off", "only the bishop is out of reach",
       scenarios_where(lacks_only_the_bishop, {2, 6, 10, 25, 1})},
      {"winding", "a maze of pawns, with a tour of 20 moves or so",
       long_tours({6, 8, 16, 20, 1}, 600)},
      {"longest", "a maze with 14 knights, and a tour of 30 moves or more",
       long_tours({14, 14, 12, 16, 1}, 3000), true, 2},
      {"many-boards", "150 scenarios", scenarios_where(nullptr, {2, 6, 0, 25, 150}), true, 1},
  };
}

}  // namespace mansuba::contest
