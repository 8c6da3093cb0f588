#pragma once

#include "chess/generate.hpp"
#include "self/mating_moves.hpp"

namespace mansuba::self {

/// Lists the attacker's last moves in a selfmate or reflexmate, without most of those that cannot
/// work. The attacker is not in check. A listed move may leave its king in check.
template <class Cpu>
class LastAttacks {
  using Bitboard = chess::Bitboard;

 public:
  /// With `must_force`, every reply has to mate; otherwise one is enough.
  LastAttacks(const chess::Board& board, bool must_force, chess::MoveList& moves)
      : board_(board),
        moves_(moves),
        mates_(board),
        occupied_(chess::occupied_squares(board)),
        king_(chess::king_square(board, opponent(board.turn))),
        target_(chess::king_square(board, board.turn)),
        quiet_squares_((mates_.squares() & ~chess::enemy_men(board)) != 0 ? chess::all_squares
                                                                          : mates_.squares()),
        king_squares_(chess::king_attacks(target_) & ~chess::own_men(board) &
                      ~chess::king_attacks(king_)) {
    using namespace chess;
    const Bitboard discoverers = lone_blockers(board, king_, own_men(board)) & own_men(board);
    const Bitboard king_steps = king_squares_;
    if (must_force) allow_for_idle_moves();
    moves.add_piece_moves(target_, has_bit(discoverers, target_) ? king_steps : king_squares_);
    const std::size_t king_moves = moves.size();
    if (mates_.squares() != 0) add_ordinary_moves(discoverers);
    // For a move or two, it is quicker to make them.
    if (must_force && moves.size() > king_moves + 2 && !mates_.include_king_move())
      keep_those_that_guard_flights(king_moves);
    add_special_moves();
  }

 private:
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
      king_squares_ &= spoilers | lines_through(from, defenders) |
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

  /// The lines through `square` on which one of `men` might slide.
  [[nodiscard]] Bitboard lines_through(int square, Bitboard men) const {
    using namespace chess;
    return ((bishop_lines(square) & board_.diagonal & men) != 0 ? bishop_lines(square) : 0) |
           ((rook_lines(square) & board_.straight & men) != 0 ? rook_lines(square) : 0);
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

    const Bitboard own = own_men(board_);
    for (const int from : Bits(own & ~board_.pawns & ~board_.kings)) {
      const Bitboard wanted = ~own & (quiet_squares_ | if_has(discoverers, from) |
                                      (if_has(board_.knights, from) & knight_checks) |
                                      (if_has(board_.diagonal, from) & diagonal_checks) |
                                      (if_has(board_.straight, from) & straight_checks));
      if ((wanted & reach(board_, from, from)) != 0)
        moves_.add_piece_moves(from, wanted & attacks_from<Cpu>(board_, from, occupied_));
    }
    // A new slider may check through the square that its pawn has left.
    const Bitboard promotions =
        back_ranks & (bishop_lines(king_) | rook_lines(king_) | knight_checks);
    const Bitboard wanted =
        quiet_squares_ | promotions | (pawn_attacks(opponent(board_.turn), king_) & parries);
    const Bitboard pawns = own & board_.pawns;
    generate_pawn_moves(board_, pawns & ~discoverers, wanted, moves_);
    if ((pawns & discoverers) != 0)
      generate_pawn_moves(board_, pawns & discoverers, all_squares, moves_);
  }

  /// A move of the defender's king is no mate, so the attack must take every flight. It adds guards
  /// only with the man that moves, and along lines through the square that it leaves.
  void keep_those_that_guard_flights(std::size_t first) {
    using namespace chess;
    const Bitboard flights = king_attacks(king_) & ~enemy_men(board_) &
                             ~attacked_squares<Cpu>(board_, board_.turn, occupied_ ^ bit(king_));
    if (flights == 0) return;
    std::size_t kept = first;
    for (std::size_t index = first; index < moves_.size(); ++index) {
      const Move move = moves_[index];
      const Bitboard guards = has_bit(board_.pawns, move.from)
                                  ? pawn_attacks(board_.turn, move.to) | if_has(back_ranks, move.to)
                                  : reach(board_, move.from, move.to);
      moves_[kept] = move;
      kept += (flights & ~guards & ~lines_through(move.from, own_men(board_))) == 0 ? 1 : 0;
    }
    moves_.truncate(kept);
  }

  /// Castling, en passant and the double steps that allow it. A move may be listed twice.
  void add_special_moves() {
    using namespace chess;
    const Color us = board_.turn;
    const Bitboard their_pawns = board_.pawns & enemy_men(board_) & rank_squares(own_rank(us, 3));
    moves_.add_pawn_moves(
        2 * pawn_step(us),
        pushes_of_pawns(us, board_.pawns & own_men(board_) & rank_squares(own_rank(us, 1)),
                        occupied_) &
            (westward(their_pawns) | eastward(their_pawns)));
    for (const int from : Bits(en_passant_captors<Cpu>(board_)))
      moves_.push_back(make_move(from, board_.en_passant));
    if (own_castling(board_) != 0)
      moves_.add_piece_moves(
          target_,
          castling_targets(board_, attacked_squares<Cpu>(board_, opponent(us), occupied_)));
  }

  const chess::Board& board_;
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
