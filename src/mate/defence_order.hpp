#pragma once

#include <limits>

#include "mate/check_squares.hpp"
#include "mate/defence_weights.hpp"
#include "search/ordering.hpp"

/// Guesses which defence will be cheapest to prove good enough. That
/// work grows with the moves that are left to the attacker, now and later, so a check to come is
/// worth nearly as much as a check.
///
/// The guess depends on the position alone: if similar positions get the same defence, lines that
/// differ only in the order of the attacker's moves transpose, and the table has them. These gain
/// nothing: repeating the defence that held last, or the one first chosen for the same defending
/// men; and looking a move further, which costs transpositions.
namespace mansuba::mate {

using search::eighths_of_log;
using search::log_of;

/// What can be seen without making the move.
template <class Cpu, class Cost>
void glance_at(const chess::Board& board, const CheckSquares<Cpu>& checks, Move move, Cost& cost) {
  cost.add(defence_weights::glance_check, checks.include(board, move));
  cost.add(defence_weights::glance_capture, value_on(board, move.to));
  cost.add(defence_weights::glance_king, has_bit(board.kings, move.from));
}

template <class Cpu>
void rank_at_a_glance(const chess::Board& board, search::RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    const CheckSquares<Cpu> checks(board, board.turn);
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      search::Cost cost;
      glance_at(board, checks, move, cost);
      ranked.push_back(move, cost.total);
    }
  });
}

template <class Cpu, class Cost>
void describe_check(const chess::Board& board, Move check, Cost& cost) {
  cost.add(defence_weights::check_replies, chess::count_moves<Cpu>(chess::play(board, check)));
  cost.add(defence_weights::check_capture, value_on(board, check.to));
}

/// The check that leaves the fewest replies, or `no_move`.
template <class Cpu>
Move best_check(const chess::Board& board) {
  return Cpu::run([&] {
    const CheckSquares<Cpu> checks(board, board.turn);
    search::RankedMove best{chess::no_move, std::numeric_limits<int>::max()};
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      if (!checks.include(board, move)) continue;
      search::Cost cost;
      describe_check<Cpu>(board, move, cost);
      if (cost.total < best.cost) best = {move, cost.total};
    }
    return best.move;
  });
}

template <class Cpu, class Cost>
void describe_defence(const chess::Board& board, Move defence, Cost& cost) {
  using namespace chess;
  namespace weights = defence_weights;
  const Color us = board.turn;
  const Board next = play(board, defence);
  const Activity<Cpu> ours(next, us);
  const Activity<Cpu> theirs(next, next.turn);
  const int their_king = king_square(next, next.turn);
  const int their_flights = Cpu::count(king_attacks(their_king) & ~own_men(next) & ~ours.attacked);
  const bool is_check = has_bit(ours.attacked, their_king);
  const bool can_be_taken = has_bit(theirs.attacked, defence.to);
  const bool hangs = can_be_taken && !has_bit(ours.attacked, defence.to);
  const Bitboard pinned = lone_blockers(next, their_king, men_of(next, us)) & own_men(next);

  cost.add_eighths(weights::replies,
                   log_of(is_check ? count_moves<Cpu>(next) : theirs.moves + their_flights));
  cost.add_eighths(weights::attacker_room, log_of(theirs.moves));
  cost.add_eighths(weights::captured_value, log_of(value_on(board, defence.to)));
  cost.add(weights::check, is_check);
  cost.add(weights::check_can_be_taken, is_check && can_be_taken);
  cost.add(weights::check_to_come, ours.checks != 0);
  cost.add(weights::check_to_come_in_check, is_check && ours.checks != 0);
  cost.add(weights::several_checkers, ours.checkers > 1);
  cost.add_eighths(weights::attacker_flights_if_checks,
                   ours.checks != 0 ? log_of(their_flights) : 0);
  cost.add(weights::hanging_value, hangs ? value_on(next, defence.to) : 0);
  cost.add(weights::queening, defence.promotion == Role::queen);
  cost.add(weights::pawn_on_seventh, Cpu::count(ours.pushes & back_ranks));
  cost.add(weights::attacker_pinned, pinned != 0 ? value_on(next, lowest_bit(pinned)) : 0);
}

template <class Cpu>
void rank_by_cost(const chess::Board& board, search::RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      search::Cost cost;
      describe_defence<Cpu>(board, move, cost);
      ranked.push_back(move, cost.total);
    }
  });
}

}  // namespace mansuba::mate
