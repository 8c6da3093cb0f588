#pragma once

#include <string>

#include "base/random.hpp"
#include "mansuba/position.hpp"

namespace naive {

/// A position of about `most_men` that usually solves the stipulation, and often has castling, en
/// passant or promotion in it. The others are a small change away from one that does.
mansuba::Position random_problem(mansuba::Random& random, const std::string& stipulation,
                                 int most_men);

}  // namespace naive
