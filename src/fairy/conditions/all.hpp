#pragma once

#include "fairy/rule.hpp"

namespace mansuba::fairy {

// The build lists each `constexpr Condition` and `const Rule` that a file of this folder defines at
// the start of a line.
#define MANSUBA_CONDITION(name) extern const Condition name;
#define MANSUBA_RULE(name) extern const Rule name;
#include "condition_list.inc"
#undef MANSUBA_CONDITION
#undef MANSUBA_RULE

std::span<const Rule* const> all_rules();

/// The pairs whose play agrees with Popeye's, each in the order of its effects. No two of a pair
/// fill in the same hook, but for `reshape` and `effect`.
inline constexpr auto tested_pairs = std::to_array<std::array<std::string_view, 2>>({
    {"Circe", "Madrasi"},
    {"AndernachChess", "Circe"},
    {"Circe", "KoeKo"},
    {"Circe", "GridChess"},
    {"PWC", "Madrasi"},
    {"AndernachChess", "Madrasi"},
});

}  // namespace mansuba::fairy
