#pragma once

#include <algorithm>

#include "mate/defence_order.hpp"
#include "mate/departure.hpp"
#include "mate/mate_in_one.hpp"

namespace mansuba::mate {

/// Guesses how unlikely an attacker's move is to belong to a long mate. The cost is a weighted sum
/// of features, and eight more stands for about half the odds. It only orders the widening search,
/// so no weight can make an answer wrong. docs/mate-search.md says how the weights were fitted. In
/// the proof-number search these costs gain nothing.
template <class Cpu>
class AttackCost {
 public:
  /// With the attacker to move and `moves` left, in a selective search that began at `origin`.
  AttackCost(const chess::Board& board, int moves, const chess::Board& origin)
      : board_(board),
        origin_(origin),
        displaced_(displaced_men(board, origin)),
        king_(chess::king_square(board, opponent(board.turn))),
        length_(eighths_of_log(std::min(moves, 16))) {
    using namespace chess;
    const Color defender = opponent(board.turn);
    const Bitboard first_defenders = men_of(origin, defender);
    const Bitboard first_attacks = attacks_of_men<Cpu>(
        origin, defender, first_defenders & ~origin.kings, occupied_squares(origin));
    origin_room_ = log_of(Cpu::count(first_attacks & ~first_defenders));
    const int pieces_gained = material<Cpu>(board, enemy_men(board) & ~board.pawns) -
                              material<Cpu>(origin, first_defenders & ~origin.pawns);
    position_.add_count(1, {117, 110});
    position_.add(length_, {-25, -10});
    position_.add(origin_room_, {12, -4});
    position_.add(log_of(material<Cpu>(board, own_men(board))), {14, -9});
    position_.add(log_of(material_lost<Cpu>(board, origin, board.turn)), {20, 7});
    position_.add(log_of(pieces_gained), {7, 1});
    position_.add(log_of(-pieces_gained), {10, 11});
    position_.add(log_of(steps(king_, king_square(origin, defender))), {11, -3});
    position_.add_count(in_check<Cpu>(board), {10, 0});
  }

  /// `next` is the board after `move`, with so many `replies`, at least one.
  [[nodiscard]] int cost(Move move, const chess::Board& next, int replies) const {
    using namespace chess;
    const Bitboard guarded =
        attacked_squares<Cpu>(next, board_.turn, occupied_squares(next) ^ bit(king_));
    const Bitboard open = ~own_men(next) & ~guarded;
    const bool checks = has_bit(guarded, king_);
    Sum sum = position_;
    weigh_move(sum, move, next);
    weigh_choice(sum, replies, !checks && replies > 1 && has_mate_in_one<Cpu>(pass(next)));
    weigh_king(sum, open, guarded);
    weigh_counterplay(sum, move, next, king_attacks(king_) & open, guarded);
    return (checks ? sum.check : sum.quiet) / 32;
  }

 private:
  /// A feature has one weight for a check, and another for any other move.
  struct Sum {
    int quiet = 0;
    int check = 0;

    void add(int eighths, Sum weight) {
      quiet += eighths * weight.quiet;
      check += eighths * weight.check;
    }
    void add_count(int count, Sum weight) { add(8 * count, weight); }
  };

  /// What moves, where to, and how far the line has strayed from the origin.
  void weigh_move(Sum& sum, Move move, const chess::Board& next) const {
    using namespace chess;
    sum.add(log_of(value_on(board_, move.to)), {-22, -5});
    sum.add_count(has_bit(board_.kings, move.from), {-20, -17});
    sum.add_count(has_bit(board_.pawns, move.from), {-37, -35});
    sum.add_count(has_bit(board_.diagonal & board_.straight, move.from), {7, 30});
    sum.add_count(move.promotion != Role::none && move.promotion != Role::queen, {14, 30});
    sum.add_count(steps(move.to, king_) - steps(move.from, king_), {2, 6});
    sum.add_count(steps(move.to, king_), {6, -11});
    sum.add_count((enemy_men(next) & next.diagonal & next.straight) != 0, {1, -20});
    sum.add_count(has_bit(displaced_, move.from), {-51, 0});
    sum.add_count(has_bit(men_of(origin_, board_.turn), move.to), {-12, 6});
    const Bitboard attackers = (displaced_ | bit(move.from)) & own_men(board_);
    const Bitboard defenders = displaced_ & own_men(next) & ~next.kings;
    sum.add_count(Cpu::count(attackers & ~board_.pawns), {26, 23});
    sum.add_count(Cpu::count(attackers & board_.pawns), {5, 38});
    sum.add_count(Cpu::count(defenders & ~next.pawns), {37, 43});
    sum.add_count(Cpu::count(defenders & next.pawns), {-4, 21});
  }

  /// How many replies there are, and whether they must parry a mate.
  void weigh_choice(Sum& sum, int replies, bool threatens) const {
    const int choice = eighths_of_log(replies);
    sum.add(choice, {61, 119});
    sum.add(choice * length_ / 8, {0, -8});
    sum.add(threatens ? choice : 0, {-55, 0});
    sum.add_count(threatens, {31, 0});
    sum.add_count(replies == 1, {-4, 16});
  }

  /// How far the defending king can run over the `open` squares.
  void weigh_king(Sum& sum, chess::Bitboard open, chess::Bitboard guarded) const {
    using namespace chess;
    const Bitboard flights = king_attacks(king_) & open;
    Bitboard area = flights | bit(king_);
    for (int step = 0; step < 2; ++step) {
      const Bitboard row = area | westward(area) | eastward(area);
      area |= (row | row << 8 | row >> 8) & open;
    }
    sum.add_count(Cpu::count(flights), {17, 24});
    sum.add_count(flights != 0, {14, -74});
    sum.add(eighths_of_log(Cpu::count(area)), {43, 62});
    sum.add(log_of(Cpu::count(king_attacks(king_) & guarded)), {-8, 6});
  }

  /// What the defender can take, check and promote, and how much room its men have.
  void weigh_counterplay(Sum& sum, Move move, const chess::Board& next, chess::Bitboard flights,
                         chess::Bitboard guarded) const {
    using namespace chess;
    const Bitboard occupied = occupied_squares(next);
    const Bitboard defenders = own_men(next);
    const CheckSquares<Cpu> check_squares(next, next.turn);
    const Bitboard pushes = pushes_of_pawns(next.turn, defenders & next.pawns, occupied);
    Bitboard attacked = attacks_of_pawns(next.turn, defenders & next.pawns);
    Bitboard checks = pushes & check_squares.for_pawns();
    for (const int from : Bits(defenders & ~next.pawns & ~next.kings)) {
      const Bitboard attacks = piece_attacks<Cpu>(next, from, from, occupied);
      attacked |= attacks;
      checks |= attacks & check_squares.for_piece(next, from) & ~defenders;
    }
    const Bitboard takeable = (attacked | flights) & enemy_men(next) & ~next.kings;
    const Bitboard hanging = takeable & ~guarded;
    const int room = log_of(Cpu::count(attacked & ~defenders));
    sum.add(has_bit(takeable, move.to) ? log_of(value_on(next, move.to)) : 0, {26, 31});
    sum.add_count(has_bit(hanging, move.to), {17, 33});
    sum.add_count((hanging & ~next.pawns & ~bit(move.to)) != 0, {24, -8});
    sum.add_count((checks & ~guarded) != 0, {13, -12});
    sum.add_count(checks != 0, {22, -4});
    sum.add_count((pushes & back_ranks) != 0, {41, -15});
    sum.add(room, {-29, -20});
    sum.add(std::max(0, room - origin_room_), {70, 14});
  }

  /// Grows slowly with `amount`, from 0 for none or less.
  static int log_of(int amount) { return eighths_of_log(1 + std::max(amount, 0)); }

  static int steps(int from, int to) {
    using namespace chess;
    return std::max(std::abs(file_of(from) - file_of(to)), std::abs(rank_of(from) - rank_of(to)));
  }

  const chess::Board& board_;
  const chess::Board& origin_;
  chess::Bitboard displaced_;
  int king_;
  int length_;
  int origin_room_ = 0;
  /// The features that are the same for every move.
  Sum position_;
};

}  // namespace mansuba::mate
