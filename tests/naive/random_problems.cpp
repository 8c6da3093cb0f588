#include "naive/random_problems.hpp"

#include <algorithm>

#include "mansuba/notation.hpp"
#include "mansuba/problem.hpp"
#include "naive/random_positions.hpp"

namespace naive {
namespace {

using namespace mansuba;

/// Random positions are almost never selfmates, so those grow from these.
constexpr std::array selfmates{"8/8/8/5Q2/8/kp6/p7/K7 w - -", "3r4/8/8/8/1N6/B7/4Q1PP/k6K w - -",
                               "K6k/4q1pp/b7/1n6/8/8/8/3R4 b - -"};
constexpr std::array selfstalemates{"k7/8/8/8/8/6q1/8/1Q5K w - -", "1q5k/8/6Q1/8/8/8/8/K7 b - -"};

/// One man moved, removed, or taken over from another random position with its rights.
std::optional<Position> changed(Random& random, const Position& position, int most_men) {
  Setup setup = position.setup();
  const Setup other = random_position(random, most_men).setup();
  const auto occupied_square = [&random](const Setup& board) {
    int square = random.below(64);
    while (board.men[square].role == Role::none) square = random.below(64);
    return square;
  };
  const auto men = std::count_if(setup.men.begin(), setup.men.end(),
                                 [](Piece man) { return man.role != Role::none; });
  if (men < most_men && random.percent(45)) {
    const int square = occupied_square(other);
    if (other.men[square].role == Role::king)
      std::replace(setup.men.begin(), setup.men.end(), other.men[square], Piece{});
    setup.men[square] = other.men[square];
    setup.castling.fill(true);
    if (other.en_passant) setup.en_passant = other.en_passant;
  } else {
    const Piece man = std::exchange(setup.men[occupied_square(setup)], {});
    if (random.percent(85)) setup.men[random.below(64)] = man;
  }
  try {
    return Position(setup);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Position random_problem(Random& random, const std::string& stipulation, int most_men) {
  const problem::Stipulation parsed = problem::parse_stipulation(stipulation);
  const auto length_of = [&parsed](const Position& position) {
    return problem::solve(position, parsed, {.limit = 0}).plies;
  };
  // Positions are drawn with the stronger side to move, which in these kinds of play is the other
  // one.
  const bool other_mates =
      parsed.play != problem::Play::direct && (parsed.series || parsed.plies % 2 == 0);
  Position position = parse_fen(parsed.goal == problem::Goal::mate ? random.pick(selfmates)
                                                                   : random.pick(selfstalemates));
  for (int draws = parsed.play == problem::Play::self ? 0 : 3000; draws > 0; --draws) {
    position = random_position(random, most_men);
    const auto moves = position.legal_moves();
    if (other_mates && !moves.empty()) position = position.after(random.pick(moves));
    if (length_of(position) > 0) break;
  }
  // A walk that never shortens the solution drifts towards the stated length.
  int length = length_of(position);
  for (int steps = parsed.play == problem::Play::self ? 150 : 15; steps > 0; --steps) {
    const std::optional<Position> next = changed(random, position, most_men);
    if (const int next_length = next ? length_of(*next) : -1; next_length >= length) {
      position = *next;
      length = next_length;
    }
  }
  return random.percent(20) ? changed(random, position, most_men).value_or(position) : position;
}

}  // namespace naive
