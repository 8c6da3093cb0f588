#pragma once

#include "mansuba/problem.hpp"

namespace mansuba::problem {

/// As Popeye writes it in one of its languages, with no sign: "Rb1*b5[+bSg8]", "e5*d6 ep.".
std::string spell_in_full(const Step& step, std::size_t dialect);

/// The first effect of a kind, or null.
const Effect* find_effect(const Step& step, Effect::Kind kind);

}  // namespace mansuba::problem
