#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "mansuba/tour.hpp"
#include "mansuba/walk.hpp"

/// Random puzzles, and what is wrong with the library's answer to one: an empty string if nothing.
namespace naive {

mansuba::tour::Puzzle random_fixed_tour(mansuba::Random& random, int longest_side,
                                        int most_targets);
mansuba::tour::Puzzle random_changing_tour(mansuba::Random& random, const std::string& rules);
/// One man and nine stars, or fewer for a bishop on a small board.
mansuba::tour::Puzzle random_lone_mover_tour(mansuba::Random& random);

std::string fault_in_tour(const mansuba::tour::Puzzle& puzzle, const mansuba::Budget& budget = {});
std::string fault_in_random_walk(mansuba::Random& random, int longest_side, int most_kinds);

}  // namespace naive
