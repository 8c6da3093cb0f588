#pragma once

#include "base/random.hpp"
#include "mansuba/contest.hpp"

namespace mansuba::contest {

std::vector<Generator> petrick_generators();
std::vector<Generator> jocdesah_generators();
std::vector<Generator> traveling_queen_generators();

}  // namespace mansuba::contest
