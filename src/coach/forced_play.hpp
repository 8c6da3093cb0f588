#pragma once

#include <vector>

#include "mansuba/problem.hpp"

/// Best play in a direct, self or reflex problem. See `ChessGame` for `first`.
namespace mansuba::coach {

struct Sequel {
  bool succeeds = false;
  /// From the longest defence to the end, or else the refutation, if there is any move at all.
  std::vector<Move> line{};
};

/// With the defender to move. The stipulation's length includes the attack just made.
Sequel after_attack(const Position& attacked, const problem::Stipulation& stipulation, bool first,
                    const Budget& budget);

/// With the attacker to move: a line to the end, or none.
std::vector<Move> quickest_attack(const Position& position, problem::Stipulation stipulation,
                                  bool first, const Budget& budget);

}  // namespace mansuba::coach
