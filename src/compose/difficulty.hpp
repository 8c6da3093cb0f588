#pragma once

#include <vector>

#include "mansuba/problem.hpp"
#include "mansuba/tour.hpp"

/// How hard a solved puzzle is for a person, in points from about 10 up. docs/lessons.md has the
/// table.
namespace mansuba::compose {

/// `line` runs from the key to the mate.
int mate_difficulty(const Position& position, const std::vector<Move>& line);
int problem_difficulty(const Position& position, const problem::Stipulation& stipulation,
                       const problem::Solution& solution);
int tour_difficulty(const tour::Puzzle& puzzle, const tour::Route& route);

}  // namespace mansuba::compose
