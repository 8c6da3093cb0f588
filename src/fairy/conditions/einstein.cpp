#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

/// Pawn to queen are kinds in a row. Other men never change.
Kind stepped(Kind kind, int step) {
  const auto is_ranked = [](int one) {
    return one >= kind_for(Role::pawn) && one <= kind_for(Role::queen);
  };
  return is_ranked(kind) && is_ranked(kind + step) ? static_cast<Kind>(kind + step) : kind;
}

Kind demoted(Kind kind) { return stepped(kind, -1); }

bool change_rank(const Turn& turn) {
  const int at = turn.rook() != no_square ? turn.rook() : turn.move.to;
  const Token man = turn.board.men[at];
  const Kind kind = stepped(kind_of(man), turn.move.captures() ? 1 : -1);
  if (kind != kind_of(man))
    turn.put(at, token_for(kind, sides_of(man)), problem::Effect::Kind::new_role);
  return true;
}

}  // namespace

constexpr Condition einstein_condition{
    "EinsteinChess", "einsteinchess einstein einsteinschach echecseinstein", "",
    "A man that captures goes one step up the order P, S, B, R, Q, and one that moves without "
    "capturing one step down. No pawn is promoted. From his first rank a pawn goes up to three "
    "squares, and can be taken en passant on each that he passes."};
const Rule einstein{.name = einstein_condition.name,
                    .upsets = free_quiet_moves | plain_captures | local_captures,
                    .effect = change_rank,
                    .after_quiet_move = demoted,
                    .frees_pawns = true};

}  // namespace mansuba::fairy
