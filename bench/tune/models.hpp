#pragma once

#include <functional>

#include "base/random.hpp"
#include "chess/board.hpp"
#include "tune/fit.hpp"

namespace mansuba::tune {

/// A position with the attacker to move, and the length of its solution.
struct Puzzle {
  chess::Board board;
  int moves;
  /// Its published main line, if there is one.
  std::vector<Move> line;
};

/// One column of weights, and the way to learn it.
struct Model {
  std::string_view name;
  int column;
  /// Adds what one puzzle teaches.
  std::function<void(const Puzzle&, Random&, Examples&)> study;
  /// A weight stays if it brings so much of the model's gain. That is more where traits cost time.
  double least_gain;
  Fit (*fit)(const Examples& training, const Examples& test, double least_gain) = fit_sum;
};

std::vector<Model> defence_models();
Model attack_model();

}  // namespace mansuba::tune
