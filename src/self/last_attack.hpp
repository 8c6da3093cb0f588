#pragma once

#include "self/confinement.hpp"
#include "self/mating_moves.hpp"

namespace mansuba::self {

/// Lists the attacker's last moves in a selfmate or reflexmate, without most of those that cannot
/// work. The attacker is not in check. A listed move may leave its king in check.
template <class Cpu>
class LastAttacks {
  using Bitboard = chess::Bitboard;

 public:
  /// With `must_force`, every reply has to mate; otherwise one is enough.
  static void list(const chess::Board& board, bool must_force, chess::MoveList& moves) {
    using namespace chess;
    const int king = king_square(board, opponent(board.turn));
    const int target = king_square(board, board.turn);
    // A step of the defender's king is a reply that does not mate, unless it uncovers a check.
    const Bitboard uncovered = lines_through(board, king, enemy_men(board));
    const bool steps_are_harmless = must_force && (uncovered & bit(target)) == 0;
    const Confinement<Cpu> confinement(board, steps_are_harmless ? all_squares : 0);
    const Bitboard king_steps =
        confinement.targets_of(target) |
        (king_attacks(target) & uncovered & ~own_men(board) & ~king_attacks(king));
    if ((confinement.pieces() | king_steps) != 0 || confinement.has_pawn_moves())
      LastAttacks(board, confinement, king_steps, moves).add_moves(must_force);
    add_special_moves<Cpu>(board, moves);
  }

 private:
  LastAttacks(const chess::Board& board, const Confinement<Cpu>& confinement, Bitboard king_steps,
              chess::MoveList& moves)
      : board_(board),
        confinement_(confinement),
        moves_(moves),
        mates_(board),
        occupied_(chess::occupied_squares(board)),
        king_(chess::king_square(board, opponent(board.turn))),
        target_(chess::king_square(board, board.turn)),
        quiet_squares_((mates_.squares() & ~chess::enemy_men(board)) != 0 ? chess::all_squares
                                                                          : mates_.squares()),
        king_squares_(king_steps) {}

  void add_moves(bool must_force) {
    using namespace chess;
    const Bitboard discoverers = lone_blockers(board_, king_, own_men(board_)) & own_men(board_);
    const Bitboard king_steps = king_squares_;
    if (must_force && (quiet_squares_ | king_squares_) != 0) allow_for_idle_moves();
    moves_.add_piece_moves(target_, has_bit(discoverers, target_) ? king_steps : king_squares_);
    if (mates_.squares() != 0) add_ordinary_moves(discoverers);
    add_double_steps();
  }

  /// Call a defender's move idle when it has no square to pass over, cannot be a check, and no
  /// slider stands where it could pin the man. An attack that is no check leaves that move legal
  /// and no mate, unless it takes the man, lands in front of a pawn, or lands where it pins. A move
  /// of the king may also go where the idle move gives check. So an attack must spoil every idle
  /// move.
  void allow_for_idle_moves() {
    using namespace chess;
    const Color defender = opponent(board_.turn);
    const Bitboard defenders = enemy_men(board_);
    for (const int from : Bits(defenders & ~board_.kings & ~mates_.discoverers())) {
      const bool is_pawn = has_bit(board_.pawns, from);
      const Bitboard steps = is_pawn ? forward(defender, bit(from)) & ~occupied_ & ~back_ranks &
                                           ~pawn_attacks(board_.turn, target_)
                                     : attacks_from<Cpu>(board_, from, all_squares) & ~defenders &
                                           ~mates_.checks_of(from);
      if (steps == 0) continue;
      const Bitboard pins = pinning_squares(from);
      const Bitboard pinners = has_bit(rook_lines(king_), from) ? board_.straight : board_.diagonal;
      if ((pins & pinners & own_men(board_)) != 0) continue;
      const Bitboard spoilers = bit(from) | (is_pawn ? steps : 0);
      const int to = lowest_bit(steps);
      quiet_squares_ &= spoilers | pins;
      king_squares_ &= spoilers | lines_through(board_, from, defenders) |
                       (is_pawn ? pawn_attacks(defender, to) : reach(board_, from, to));
      if ((quiet_squares_ | king_squares_) == 0) return;
    }
  }

  /// A man of its own side in between prevents a pin. If it is taken, its captor stands in the
  /// line.
  [[nodiscard]] Bitboard pinning_squares(int from) const {
    using namespace chess;
    const Bitboard line = line_through(king_, from);
    if (line == 0 || (between(king_, from) & enemy_men(board_)) != 0) return 0;
    return line & ~between(king_, from) & ~bit(king_) &
           (Cpu::bishop_attacks(from, enemy_men(board_)) |
            Cpu::rook_attacks(from, enemy_men(board_)));
  }

  /// Unless the king's own move mates, a check must be answered by a mate that takes the checker or
  /// steps into its line.
  void add_ordinary_moves(Bitboard discoverers) {
    using namespace chess;
    const Bitboard parries = mates_.include_king_move() ? all_squares : mates_.squares();
    // The checks from a square in `parries`, or from behind one.
    const auto parried = [&](auto attacks) {
      const Bitboard checks = attacks(king_, occupied_);
      return checks & (parries | ~attacks(king_, occupied_ | parries));
    };
    const Bitboard diagonal_checks = parried(Cpu::bishop_attacks);
    const Bitboard straight_checks = parried(Cpu::rook_attacks);
    const Bitboard knight_checks = knight_attacks(king_) & parries;
    for (const int from : Bits(discoverers))
      discoverers ^= (line_through(king_, from) & parries) == 0 ? bit(from) : 0;

    for (const int from : Bits(confinement_.pieces() & ~board_.kings)) {
      const Bitboard wanted = (quiet_squares_ | if_has(discoverers, from) |
                               (if_has(board_.knights, from) & knight_checks) |
                               (if_has(board_.diagonal, from) & diagonal_checks) |
                               (if_has(board_.straight, from) & straight_checks));
      moves_.add_piece_moves(from, wanted & confinement_.targets_of(from));
    }
    // A new slider may check through the square that its pawn has left.
    const Bitboard promotions =
        back_ranks & (bishop_lines(king_) | rook_lines(king_) | knight_checks);
    const Bitboard wanted =
        quiet_squares_ | promotions | (pawn_attacks(opponent(board_.turn), king_) & parries);
    const Bitboard pawns = own_men(board_) & board_.pawns;
    confinement_.add_pawn_moves(board_, pawns & ~discoverers, wanted, moves_);
    if ((pawns & discoverers) != 0)
      confinement_.add_pawn_moves(board_, pawns & discoverers, all_squares, moves_);
  }

  /// Those that allow en passant, which `MatingMoves` does not foresee. One may be listed twice.
  void add_double_steps() {
    using namespace chess;
    const Color us = board_.turn;
    const Bitboard their_pawns = board_.pawns & enemy_men(board_) & rank_squares(own_rank(us, 3));
    moves_.add_pawn_moves(
        2 * pawn_step(us),
        pushes_of_pawns(us, board_.pawns & own_men(board_) & rank_squares(own_rank(us, 1)),
                        occupied_) &
            (westward(their_pawns) | eastward(their_pawns)));
  }

  const chess::Board& board_;
  const Confinement<Cpu>& confinement_;
  chess::MoveList& moves_;
  MatingMoves<Cpu> mates_;
  Bitboard occupied_;
  /// The defender's king, and the attacker's.
  int king_;
  int target_;
  /// Where a move that is no check may end: for any man but the king, and for the king. If each
  /// mate would be a recapture, the first is only the squares of those captures.
  Bitboard quiet_squares_;
  Bitboard king_squares_;
};

}  // namespace mansuba::self
