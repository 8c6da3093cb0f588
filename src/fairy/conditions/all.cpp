#include "fairy/conditions/all.hpp"

namespace mansuba::fairy {

// Two lists, so that a program that only reads the names does not link the rules.

std::span<const Condition* const> conditions() {
  static constexpr std::array all{
#define MANSUBA_CONDITION(name) &(name),
#define MANSUBA_RULE(name)
#include "condition_list.inc"
#undef MANSUBA_CONDITION
#undef MANSUBA_RULE
  };
  return all;
}

std::span<const Rule* const> all_rules() {
  static constexpr std::array all{
#define MANSUBA_CONDITION(name)
#define MANSUBA_RULE(name) &(name),
#include "condition_list.inc"
#undef MANSUBA_CONDITION
#undef MANSUBA_RULE
  };
  return all;
}

}  // namespace mansuba::fairy
