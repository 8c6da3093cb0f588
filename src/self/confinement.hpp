#pragma once

#include "chess/generate.hpp"

namespace mansuba::self {

/// The lines through `square` on which one of `men` might slide.
inline chess::Bitboard lines_through(const chess::Board& board, int square, chess::Bitboard men) {
  using namespace chess;
  return ((bishop_lines(square) & board.diagonal & men) != 0 ? bishop_lines(square) : 0) |
         ((rook_lines(square) & board.straight & men) != 0 ? rook_lines(square) : 0);
}

/// Where the king of the side to move can step.
template <class Cpu>
chess::Bitboard flights_of(const chess::Board& board) {
  using namespace chess;
  const int king = king_square(board, board.turn);
  return king_attacks(king) & ~own_men(board) &
         ~attacked_squares<Cpu>(board, opponent(board.turn), occupied_squares(board) ^ bit(king));
}

/// The king's step to where he has most room, or `no_move`.
template <class Cpu>
Move best_flight(const chess::Board& board) {
  return Cpu::run([&] {
    using namespace chess;
    const int king = king_square(board, board.turn);
    const Bitboard free =
        ~own_men(board) &
        ~attacked_squares<Cpu>(board, opponent(board.turn), occupied_squares(board) ^ bit(king));
    int best = -1;
    for (const int to : Bits(king_attacks(king) & free))
      best = std::max(best, 64 * Cpu::count(king_attacks(to) & free) + to);
    return best < 0 ? no_move : make_move(king, best % 64);
  });
}

/// Where the attacker's men could go to leave the defender's king no flight. It does not cover
/// castling or en passant, and some of the moves leave the attacker in check.
///
/// Sound because a move adds guards only with the man that moves, and along lines that ran into the
/// square that it leaves. Both are traced as on an empty board.
template <class Cpu>
class Confinement {
  using Bitboard = chess::Bitboard;

 public:
  /// Only the flights among `counted` have to be taken.
  Confinement(const chess::Board& board, Bitboard counted) {
    using namespace chess;
    const Bitboard own = own_men(board);
    const Bitboard occupied = occupied_squares(board);
    const int king = king_square(board, board.turn);
    Bitboard diagonal = 0;
    Bitboard straight = 0;
    Bitboard near = attacks_of_pawns(board.turn, own & board.pawns);
    near |= targets_[king] = king_attacks(king);
    for (const int from : Bits(own & board.knights)) near |= targets_[from] = knight_attacks(from);
    for (const int from : Bits(own & (board.diagonal | board.straight))) {
      const Bitboard as_bishop = Cpu::bishop_attacks(from, occupied) & if_has(board.diagonal, from);
      const Bitboard as_rook = Cpu::rook_attacks(from, occupied) & if_has(board.straight, from);
      diagonal |= as_bishop;
      straight |= as_rook;
      targets_[from] = as_bishop | as_rook;
    }
    const int their_king = king_square(board, opponent(board.turn));
    const Bitboard flights =
        king_attacks(their_king) & counted & ~enemy_men(board) & ~(near | diagonal | straight);
    const auto duties = [&](int from) {
      return flights & ~((bishop_lines(from) & if_has(diagonal, from)) |
                         (rook_lines(from) & if_has(straight, from)));
    };
    targets_[king] &= ~king_attacks(their_king);
    for (const int from : Bits(own & ~board.pawns)) {
      Bitboard targets = targets_[from] & ~own;
      // A piece on x attacks y exactly when it would attack x from y.
      for (const int flight : Bits(duties(from))) targets &= reach(board, from, flight);
      targets_[from] = targets;
      pieces_ |= Bitboard{targets != 0} << from;
    }
    for (const int flight : Bits(flights)) {
      pawn_targets_ &= pawn_attacks(opponent(board.turn), flight) | back_ranks;
      free_pawns_ |= (bishop_lines(flight) & diagonal) | (rook_lines(flight) & straight);
    }
    free_pawns_ &= own & board.pawns;
    const Bitboard pawns = own & board.pawns;
    const Bitboard pawn_moves = pushes_of_pawns(board.turn, pawns, occupied) |
                                (attacks_of_pawns(board.turn, pawns) & enemy_men(board));
    pawn_targets_ &= pawn_moves;
  }

  /// The king and the pieces that have such a move.
  [[nodiscard]] Bitboard pieces() const { return pieces_; }
  [[nodiscard]] Bitboard targets_of(int piece) const { return targets_[piece]; }
  [[nodiscard]] bool has_pawn_moves() const { return (pawn_targets_ | free_pawns_) != 0; }

  /// Adds the moves of these pawns that end on `wanted`.
  void add_pawn_moves(const chess::Board& board, Bitboard pawns, Bitboard wanted,
                      chess::MoveList& moves) const {
    if ((pawns & free_pawns_) != 0) generate_pawn_moves(board, pawns & free_pawns_, wanted, moves);
    if ((wanted & pawn_targets_) != 0)
      generate_pawn_moves(board, pawns & ~free_pawns_, wanted & pawn_targets_, moves);
  }

  void add_all(const chess::Board& board, chess::MoveList& moves) const {
    for (const int from : Bits(pieces_)) moves.add_piece_moves(from, targets_[from]);
    add_pawn_moves(board, chess::own_men(board) & board.pawns, chess::all_squares, moves);
  }

 private:
  Bitboard pieces_ = 0;
  Bitboard pawn_targets_ = chess::all_squares;
  /// Those that might open a line to a flight.
  Bitboard free_pawns_ = 0;
  chess::SquareTable targets_;  // set only for the attacker's king and pieces
};

/// Castling and en passant.
template <class Cpu>
void add_special_moves(const chess::Board& board, chess::MoveList& moves) {
  using namespace chess;
  for (const int from : Bits(en_passant_captors<Cpu>(board)))
    moves.push_back(make_move(from, board.en_passant));
  if (own_castling(board) == 0) return;
  const Bitboard attacked =
      attacked_squares<Cpu>(board, opponent(board.turn), occupied_squares(board));
  moves.add_piece_moves(king_square(board, board.turn), castling_targets(board, attacked));
}

}  // namespace mansuba::self
