#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {
namespace {

constexpr std::array<chess::Step, 1> on_the_spot{{{0, 0}}};

}  // namespace

extern constexpr RuleSet land_rules{
    .name = "land",
    .task = "land on every target",
    .instruction = "Land on every star",
    .fixed = FixedRules{.stops = on_the_spot, .clears_targets = true}};

}  // namespace mansuba::tour
