#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {

extern constexpr RuleSet visit_rules{
    .name = "visit",
    .task = "stop next to every target",
    .instruction = "Stop next to every star",
    .caution = "Corners count, and so does the start.",
    .fixed = FixedRules{.stops = chess::king_steps, .clears_targets = false}};

}  // namespace mansuba::tour
