#pragma once

#include "mate/attack_weights.hpp"
#include "mate/check_squares.hpp"
#include "mate/departure.hpp"
#include "mate/mate_in_one.hpp"
#include "search/weight.hpp"

namespace mansuba::mate {

/// Describes the attacker's moves, for a guess at how unlikely each is to belong to a long mate. It
/// only orders the selective searches, so no weight can make an answer wrong.
template <class Cpu>
class AttackTraits {
  using Bitboard = chess::Bitboard;

 public:
  /// With the attacker to move, in a selective search that began at `origin`.
  AttackTraits(const chess::Board& board, const chess::Board& origin)
      : board_(board), origin_(origin), king_(chess::king_square(board, opponent(board.turn))) {}

  /// What is the same for every move.
  template <class Sum>
  void describe_position(int moves_left, Sum& sum) const {
    using namespace chess;
    using search::log_of;
    namespace is = attack_weights;
    const Color defender = opponent(board_.turn);
    const Activity<Cpu> at_first(origin_, defender);
    const Activity<Cpu> theirs(board_, defender);
    const Activity<Cpu> ours(board_, board_.turn);
    const int pieces = material<Cpu>(board_, enemy_men(board_) & ~board_.pawns);
    const int gained = pieces - material<Cpu>(origin_, men_of(origin_, defender) & ~origin_.pawns);
    const int lost = material_lost<Cpu>(board_, origin_, board_.turn);
    sum.add(is::any_move, 1);
    sum.add_eighths(is::moves_left, log_of(std::min(moves_left, 32)));
    sum.add_eighths(is::room_at_first, log_of(at_first.moves));
    sum.add_eighths(is::counter_checks_at_first, log_of(Cpu::count(at_first.checks)));
    sum.add_eighths(is::material, log_of(material<Cpu>(board_, own_men(board_))));
    sum.add_eighths(is::material_lost, log_of(lost));
    sum.add_eighths(is::material_gained, log_of(-lost));
    sum.add_eighths(is::defending_pieces, log_of(pieces));
    sum.add_eighths(is::defending_pieces_lost, log_of(-gained));
    sum.add_eighths(is::king_strayed, log_of(steps_between(king_, king_square(origin_, defender))));
    sum.add(is::in_check, in_check<Cpu>(board_));
    sum.add_eighths(is::choice, log_of(ours.moves));
    sum.add_eighths(is::room_before, log_of(theirs.moves));
    sum.add_eighths(is::counter_checks_before, log_of(Cpu::count(theirs.checks)));
    sum.add(is::flights_before,
            Cpu::count(king_attacks(king_) & ~enemy_men(board_) & ~ours.attacked));
    sum.add(is::king_on_edge,
            int{has_bit(a_file | h_file, king_)} + int{has_bit(back_ranks, king_)});
  }

  /// `next` is the board after `move`, with so many `replies`, at least one. Says whether it
  /// threatens mate.
  template <class Sum>
  bool describe_move(Move move, const chess::Board& next, int replies, Sum& sum) const {
    using namespace chess;
    namespace is = attack_weights;
    const Bitboard guarded =
        attacked_squares<Cpu>(next, board_.turn, occupied_squares(next) ^ bit(king_));
    const bool checks = has_bit(guarded, king_);
    const Bitboard open = ~own_men(next) & ~guarded;
    sum.add(is::check, checks);
    sum.add_eighths(is::replies, search::eighths_of_log(replies));
    sum.add(is::one_reply, replies == 1);
    const bool threatens = !checks && has_mate_in_one<Cpu>(pass(next));
    sum.add(is::threat, threatens);
    describe_mover(move, next, sum);
    describe_departure(move, next, sum);
    describe_king(open, sum);
    describe_pressure(move, next, checks, sum);
    describe_counterplay(move, next, king_attacks(king_) & open, guarded, sum);
    return threatens;
  }

 private:
  /// What moves, and where to.
  template <class Sum>
  void describe_mover(Move move, const chess::Board& next, Sum& sum) const {
    using namespace chess;
    namespace is = attack_weights;
    sum.add_eighths(is::capture, search::log_of(value_on(board_, move.to)));
    sum.add(is::king, has_bit(board_.kings, move.from));
    sum.add(is::pawn, has_bit(board_.pawns, move.from));
    sum.add(is::knight, has_bit(board_.knights, move.from));
    sum.add(is::rook, has_bit(board_.straight & ~board_.diagonal, move.from));
    sum.add(is::queen, has_bit(board_.straight & board_.diagonal, move.from));
    sum.add(is::pawn_rank, has_bit(next.pawns, move.to)
                               ? std::max(0, own_rank(board_.turn, rank_of(move.to)) - 3)
                               : 0);
    sum.add(is::approach, steps_between(move.from, king_) - steps_between(move.to, king_));
    sum.add(is::distance, steps_between(move.to, king_));
    sum.add(is::distance_of_kings, steps_between(king_square(next, board_.turn), king_));
    sum.add(is::has_queen, (enemy_men(next) & next.diagonal & next.straight) != 0);
  }

  /// How far the line has strayed from the origin.
  template <class Sum>
  void describe_departure(Move move, const chess::Board& next, Sum& sum) const {
    using namespace chess;
    namespace is = attack_weights;
    const Bitboard attackers = displaced_men(next, origin_) & enemy_men(next);
    const Bitboard defenders = displaced_men(next, origin_) & own_men(next) & ~next.kings;
    sum.add(is::has_moved, has_bit(displaced_men(board_, origin_), move.from));
    sum.add(is::displaced_pieces, Cpu::count(attackers & ~next.pawns));
    sum.add(is::displaced_pawns, Cpu::count(attackers & next.pawns));
    sum.add(is::displaced_defending_pieces, Cpu::count(defenders & ~next.pawns));
    sum.add(is::displaced_defending_pawns, Cpu::count(defenders & next.pawns));
  }

  /// How far the defending king can run over the `open` squares.
  template <class Sum>
  void describe_king(Bitboard open, Sum& sum) const {
    using namespace chess;
    namespace is = attack_weights;
    const Bitboard flights = king_attacks(king_) & open;
    const Bitboard area = with_neighbours(with_neighbours(flights | bit(king_)) & open) & open;
    sum.add(is::flights, Cpu::count(flights));
    sum.add(is::has_flight, flights != 0);
    sum.add_eighths(is::area, search::log_of(Cpu::count(area & ~bit(king_))));
  }

  /// What the man that has moved now bears on.
  template <class Sum>
  void describe_pressure(Move move, const chess::Board& next, bool checks, Sum& sum) const {
    using namespace chess;
    namespace is = attack_weights;
    const Bitboard attacks = attacks_from<Cpu>(next, move.to, occupied_squares(next) ^ bit(king_));
    const Bitboard attacks_before = attacks_from<Cpu>(board_, move.from, occupied_squares(board_));
    const Bitboard own_checks =
        CheckSquares<Cpu>(next, board_.turn).for_piece(next, move.to) & attacks & ~enemy_men(next);
    const Bitboard in_the_way = lone_blockers(next, king_, enemy_men(next));
    sum.add_eighths(is::mover_checks, checks ? 0 : search::log_of(Cpu::count(own_checks)));
    sum.add(is::mover_guards, Cpu::count(attacks & king_attacks(king_)));
    sum.add(is::mover_guarded, Cpu::count(attacks_before & king_attacks(king_)));
    sum.add(is::discovered, checks && !has_bit(attacks, king_));
    sum.add(is::battery, (in_the_way & enemy_men(next)) != 0);
  }

  /// What the defender can take, check and promote, and how much room its men have.
  template <class Sum>
  void describe_counterplay(Move move, const chess::Board& next, Bitboard flights, Bitboard guarded,
                            Sum& sum) const {
    using namespace chess;
    using search::log_of;
    namespace is = attack_weights;
    const Activity<Cpu> theirs(next, next.turn);
    const Activity<Cpu> ours(next, board_.turn);
    const Bitboard takeable = (theirs.without_king | flights) & enemy_men(next) & ~next.kings;
    const Bitboard hanging = takeable & ~guarded;
    sum.add_eighths(is::offered, has_bit(takeable, move.to) ? log_of(value_on(next, move.to)) : 0);
    sum.add(is::hangs, has_bit(hanging, move.to));
    sum.add(is::was_attacked, has_bit(theirs.attacked, move.from));
    sum.add(is::safe_counter_check, (theirs.checks & ~guarded) != 0);
    sum.add_eighths(is::counter_checks, log_of(Cpu::count(theirs.checks)));
    sum.add(is::counter_promotion, (theirs.pushes & back_ranks) != 0);
    sum.add_eighths(is::pawn_moves, log_of(Cpu::count(theirs.pushes)));
    sum.add_eighths(is::room, log_of(theirs.moves));
    sum.add_eighths(is::checks_to_come, log_of(Cpu::count(ours.checks)));
    sum.add_eighths(is::safe_checks_to_come, log_of(Cpu::count(ours.checks & ~theirs.attacked)));
  }

  const chess::Board& board_;
  const chess::Board& origin_;
  int king_;
};

}  // namespace mansuba::mate
