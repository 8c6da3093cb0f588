#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {
namespace {

chess::Bitboard stars_left(const chess::Board& board, chess::Bitboard targets) {
  return targets & chess::men_of(board, Color::black);
}

}  // namespace

extern constexpr RuleSet stars_rules{
    .name = "stars",
    .task = "take every star",
    .instruction = "Take every star",
    .changing = ChangingRules{.takes_targets = true, .prey = stars_left}};

}  // namespace mansuba::tour
