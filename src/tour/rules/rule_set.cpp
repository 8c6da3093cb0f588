#include "tour/rules/rule_set.hpp"

#include <array>

#include "base/registry.hpp"

namespace mansuba::tour {

std::span<const RuleSet* const> rule_sets() {
  static const std::array all{
      MANSUBA_ENTRY(RuleSet, visit_rules),    //
      MANSUBA_ENTRY(RuleSet, land_rules),     //
      MANSUBA_ENTRY(RuleSet, stars_rules),    //
      MANSUBA_ENTRY(RuleSet, capture_rules),  //
      MANSUBA_ENTRY(RuleSet, maze_rules),     //
  };
  return all;
}

const RuleSet& rule_set(std::string_view name) {
  for (const RuleSet* rules : rule_sets()) {
    if (rules->name == name) return *rules;
  }
  throw InputError(
      concat("unknown rules ", quote(name), ": expected one of ",
             join(rule_sets(), ", ", [](const RuleSet* rules) { return rules->name; })));
}

}  // namespace mansuba::tour
