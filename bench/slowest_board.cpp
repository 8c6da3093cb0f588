// Hill-climbs towards the legal Traveling Queen board that takes longest, and prints it.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "base/random.hpp"
#include "contest/traveling_queen.hpp"

namespace {

using mansuba::contest::Scenario;

/// The best of three, so that the climb follows the solver and not the machine's noise.
double seconds_for(const Scenario& scenario) {
  double best = 1e9;
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    mansuba::tour::solve(to_puzzle(scenario));
    best = std::min(
        best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

Scenario mutated(Scenario scenario, mansuba::Random& random) {
  char& square = scenario.squares[random.below(64)];
  if ((square == '.' || square == 'P') && random.percent(30)) {
    square = square == '.' ? 'P' : '.';
  } else {
    std::swap(square, scenario.squares[random.below(64)]);
  }
  return scenario;
}

}  // namespace

int main() {
  mansuba::Random random(1);
  Scenario slowest;
  double longest = 0;
  for (int restart = 0; restart < 6; ++restart) {
    Scenario current;
    ("QB" + std::string(14, 'N') + std::string(48, '.')).copy(current.squares.data(), 64);
    random.shuffle(current.squares);
    double time = seconds_for(current);
    for (int step = 0; step < 3000; ++step) {
      const Scenario next = mutated(current, random);
      if (const double next_time = seconds_for(next); next_time >= 0.98 * time) {
        current = next;
        time = next_time;
      }
    }
    if (time > longest) {
      slowest = current;
      longest = time;
    }
  }
  std::cout << mansuba::contest::spell_scenarios({slowest});
}
