#include "tour/rules/black_captures.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {
namespace {

bool checks_black(const chess::Board& board) {
  return chess::checkers_of<chess::Portable>(board, Color::black) != 0;
}

std::optional<mansuba::Move> legal_capture(const chess::Board& board) {
  return find_black_capture(
      board, [](const chess::Board& after, int /*square*/) { return !checks_black(after); });
}

}  // namespace

extern constexpr RuleSet maze_rules{
    .name = "maze",
    .task = "give check, and never allow a capture",
    .instruction = "Give check",
    .caution = "Never stop where Black can take you.",
    .changing = ChangingRules{
        .needs_black_king = true, .is_goal = checks_black, .refutation = legal_capture}};

}  // namespace mansuba::tour
