#include "tour/rules/rule_set.hpp"

#include <array>

namespace mansuba::tour {

extern const RuleSet visit_rules;
extern const RuleSet land_rules;
extern const RuleSet stars_rules;
extern const RuleSet capture_rules;
extern const RuleSet maze_rules;

std::span<const RuleSet* const> rule_sets() {
  static constexpr std::array all{&visit_rules, &land_rules, &stars_rules, &capture_rules,
                                  &maze_rules};
  return all;
}

const RuleSet& rule_set(std::string_view name) {
  for (const RuleSet* rules : rule_sets()) {
    if (rules->name == name) return *rules;
  }
  throw InputError(
      ErrorCode::unsupported,
      concat("unknown rules ", quote(name), ": expected one of ",
             join(rule_sets(), ", ", [](const RuleSet* rules) { return rules->name; })));
}

}  // namespace mansuba::tour
