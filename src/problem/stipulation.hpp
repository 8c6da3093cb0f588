#pragma once

#include "mansuba/problem.hpp"

namespace mansuba::problem {

/// Whether one side must succeed against any defence. Otherwise every line is a solution.
inline bool is_forced(const Stipulation& stipulation) {
  return !stipulation.series && stipulation.play != Play::help;
}

/// The length that a problemist gives to so many plies of this play: 2, or 2.5 in a helpmate.
double moves_in(const Stipulation& stipulation, int plies);
std::string length_text(const Stipulation& stipulation, int plies);

/// The plies of the shortest possible solution, and those that one whole move adds.
int fewest_plies(const Stipulation& stipulation);
inline int plies_per_move(const Stipulation& stipulation) { return stipulation.series ? 1 : 2; }

/// Who starts, when `role` has White's role.
Color first_mover(const Stipulation& stipulation, Color role);

/// Throws `InputError` for what cannot be solved.
void validate(const Stipulation& stipulation);

}  // namespace mansuba::problem
