#include "tour/rules/rule_set.hpp"

#include <array>

#include "mansuba/tour.hpp"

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

Rules rules_named(std::string_view name) {
  const RuleSet& rules = rule_set(name);
  return {rules.name,
          rules.task,
          rules.instruction,
          rules.caution,
          rules.changing.has_value(),
          !rules.changing || rules.changing->takes_targets,
          rules.changing && rules.changing->refutation != nullptr};
}

std::vector<Rules> all_rules() {
  std::vector<Rules> all;
  for (const RuleSet* rules : rule_sets()) all.push_back(rules_named(rules->name));
  return all;
}

}  // namespace mansuba::tour
