#pragma once

#include <string>
#include <vector>

#include "mansuba/problem.hpp"
#include "naive/mailbox.hpp"

namespace naive {

/// By trying everything: the sorted keys, or lines with blanks between their moves, for a
/// stipulation such as "ser-h=3". The side to move starts.
std::vector<std::string> solutions_of(const Mailbox& board, const std::string& stipulation);

/// Compares every field of a solution, its graph included, with that. Returns what is wrong, or an
/// empty string.
std::string fault_in_problem(const mansuba::Position& position, const std::string& stipulation,
                             const mansuba::Budget& budget);

}  // namespace naive
