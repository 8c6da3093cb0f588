#include "tour/rules/black_captures.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {
namespace {

chess::Bitboard black_men(const chess::Board& board, chess::Bitboard /*targets*/) {
  return chess::men_of(board, Color::black);
}

std::optional<mansuba::Move> unanswered_capture(const chess::Board& board) {
  return find_black_capture(board, [](const chess::Board& after, int square) {
    return chess::attackers_of<chess::Portable>(after, square, Color::white,
                                                chess::occupied_squares(after)) == 0;
  });
}

}  // namespace

extern constexpr RuleSet capture_rules{
    .name = "capture",
    .task = "take every black man, and never leave a man to be taken for nothing",
    .instruction = "Take every black piece",
    .caution = "Never stop where Black can take you for free.",
    .changing = ChangingRules{.prey = black_men, .refutation = unanswered_capture}};

}  // namespace mansuba::tour
