// Madrasi, and Isardam, which forbids what Madrasi paralyses.
#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

bool is_attacked_by_own_kind(const Rules& rules, const Board& board, int square, Color side) {
  const Kind kind = board.kind_at(square);
  const Color other = opponent(side);
  const Bitboard sources =
      square == board.stepper ? ~bit(square) : rules.variant().gait(kind, other).at(square).sources;
  for (const int from : Bits(sources & board.men_of(other))) {
    if (board.kind_at(from) == kind && rules.attacks(board, kind, from, other, square)) return true;
  }
  return false;
}

template <bool RexInclusive>
bool is_not_paralysed(const Rules& rules, const Board& board, int from, Color side) {
  return (!RexInclusive && board.is_royal(from)) ||
         !is_attacked_by_own_kind(rules, board, from, side);
}

bool paralyses_nobody(const Turn& turn) {
  for (const Color side : {Color::white, Color::black}) {
    for (const int square : Bits(turn.board.men_of(side))) {
      if (!is_not_paralysed<false>(turn.rules, turn.board, square, side)) return false;
    }
  }
  return true;
}

}  // namespace

constexpr Condition madrasi_condition{
    "Madrasi", "madrasi мадраси", "",
    "A man that is attacked by an enemy of his own kind can neither move nor give check. Royal "
    "men are exempt."};
const Rule madrasi{.name = madrasi_condition.name,
                   .upsets = plain_checks | free_quiet_moves,
                   .may_move = is_not_paralysed<false>};

constexpr Condition madrasi_rex_inclusive_condition{
    "Madrasi RexInclusive", "madrasi", "rexinclusive rexinclusiv rexinclusif rexincl ri",
    "As Madrasi, for royal men too."};
const Rule madrasi_rex_inclusive{
    .name = madrasi_rex_inclusive_condition.name,
    .upsets = plain_checks | free_quiet_moves | free_flights | free_king_captures,
    .may_move = is_not_paralysed<true>};

constexpr Condition isardam_condition{
    "Isardam", "isardam", "",
    "No move, not even the capture of a king, may leave a man attacked by an enemy of his own "
    "kind. Royal men are exempt."};
const Rule isardam{.name = isardam_condition.name,
                   .upsets = plain_checks | free_quiet_moves | free_flights | free_king_captures,
                   .effect = paralyses_nobody,
                   .plays_checks = true};

}  // namespace mansuba::fairy
