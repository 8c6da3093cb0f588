#pragma once

#include "chess/legality.hpp"
#include "mate/check_squares.hpp"
#include "search/ordering.hpp"
#include "search/weight.hpp"

/// Guesses which defence will be cheapest to prove good enough in self play. Each move that it
/// leaves the attacker must be refuted, and a check to come will leave him few.
namespace mansuba::self {

/// `bench/run tune` fits them. The first column is for two moves left, and the second for more.
namespace weights {
using search::Weight;
inline constexpr Weight self_replies{"self_replies", {83, 84}};
inline constexpr Weight self_check{"self_check", {0, -74}};
inline constexpr Weight self_captured_value{"self_captured_value", {-8, 0}};
inline constexpr Weight self_one_check_to_come{"self_one_check_to_come", {0, -121}};
inline constexpr Weight self_second_check_to_come{"self_second_check_to_come", {0, -20}};
inline constexpr Weight self_forced_move{"self_forced_move", {-160}};
}  // namespace weights

/// The checks that the side which has just moved could give next, other than mates, up to two.
template <class Cpu>
int checks_to_come(const chess::Board& board) {
  using namespace chess;
  if (in_check<Cpu>(board)) return 0;
  const Board passed = pass(board);
  const mate::CheckSquares<Cpu> squares(passed, passed.turn);
  const Bitboard discoverers =
      lone_blockers(passed, king_square(passed, board.turn), own_men(passed));
  int checks = 0;
  for (const Move move : legal_moves<Cpu>(passed)) {
    if (!squares.include(passed, move) && !has_bit(discoverers, move.from)) continue;
    const Board checked = play(passed, move);
    if (in_check<Cpu>(checked) && !is_checkmate<Cpu>(checked) && ++checks == 2) break;
  }
  return checks;
}

template <class Cpu, class Cost>
void describe_defence(const chess::Board& board, Move defence, bool looks_ahead, Cost& cost) {
  using namespace chess;
  const Board next = play(board, defence);
  cost.add_eighths(weights::self_replies, search::log_of(count_moves<Cpu>(next)));
  cost.add(weights::self_check, in_check<Cpu>(next));
  cost.add_eighths(weights::self_captured_value, search::log_of(mate::value_on(board, defence.to)));
  if (!looks_ahead) return;
  const int checks = checks_to_come<Cpu>(next);
  cost.add(weights::self_one_check_to_come, checks >= 1);
  cost.add(weights::self_second_check_to_come, checks >= 2);
}

template <class Cpu>
void rank_defences(const chess::Board& board, bool looks_ahead, search::RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      search::Cost cost{looks_ahead ? 1 : 0};
      describe_defence<Cpu>(board, move, looks_ahead, cost);
      ranked.push_back(move, cost.total);
    }
  });
}

}  // namespace mansuba::self
