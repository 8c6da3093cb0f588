#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "mansuba/problem.hpp"

namespace naive {

/// By trying everything: the sorted keys or lines. Each is the FEN placements after its moves.
std::vector<std::string> fairy_solutions_of(const mansuba::problem::Part& part);
/// How many ways of so many plies lead from the part's men to each FEN placement.
std::map<std::string, int> fairy_games_of(const mansuba::problem::Part& part, int plies);

/// A legal part with a few men crowded round the kings, and with `code` among them if it is given.
mansuba::problem::Part random_fairy_part(mansuba::Random& random, const std::string& stipulation,
                                         const std::vector<std::string>& conditions,
                                         const std::string& code);

}  // namespace naive
