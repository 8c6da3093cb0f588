#include "retro/last_moves.hpp"

#include "chess/legality.hpp"

namespace mansuba::retro {

using namespace chess;

namespace {

class Retractor {
 public:
  Retractor(const Board& board, const TakenBack& visit)
      : board_(board),
        mover_(opponent(board.turn)),
        empty_(~occupied_squares(board)),
        visit_(visit) {}

  bool any() const {
    if (board_.en_passant != 0) {
      const int step = pawn_step(mover_);
      return offer(board_.en_passant - step, board_.en_passant + step, Role::pawn, Role::none);
    }
    const Bitboard men = men_of(board_, mover_) & ~castling_men(board_);
    for (const bool takes : {false, true}) {
      for (const Bitboard some : {men & ~board_.pawns, men & board_.pawns}) {
        for (const int square : Bits(some)) {
          if (any_move_to(square, takes)) return true;
        }
      }
    }
    return any_castling();
  }

 private:
  [[nodiscard]] Board before_move(int from, int to, Role role) const {
    Board before = pass(cleared(board_, bit(to)));
    put_piece(before, from, {role, mover_});
    return before;
  }

  [[nodiscard]] bool offer(const Board& before, Move move) const {
    return last_move_was_legal<Portable>(before) && visit_(before, move);
  }

  [[nodiscard]] bool offer(int from, int to, Role role, Role victim) const {
    const Role now = piece_at(board_, to).role;
    Board before = before_move(from, to, role);
    if (victim != Role::none) put_piece(before, to, {victim, board_.turn});
    return offer(before, make_move(from, to, now == role ? Role::none : now));
  }

  [[nodiscard]] bool any_from(Bitboard origins, int to, Role role, bool takes) const {
    for (const int from : Bits(origins)) {
      if (!takes && offer(from, to, role, Role::none)) return true;
      for (const Role victim : {Role::knight, Role::bishop, Role::rook, Role::queen, Role::pawn}) {
        if (takes && (victim != Role::pawn || !has_bit(back_ranks, to)) &&
            offer(from, to, role, victim))
          return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool any_move_to(int to, bool takes) const {
    const Piece piece = piece_at(board_, to);
    if (piece.role != Role::pawn &&
        any_from(attacks_of(piece, to, ~empty_) & empty_, to, piece.role, takes))
      return true;
    const int rank = own_rank(mover_, rank_of(to));
    if (piece.role == Role::king || (piece.role != Role::pawn && rank != 7)) return false;
    const Bitboard open = empty_ & ~back_ranks;
    const Bitboard behind = forward(board_.turn, bit(to)) & open;
    const Bitboard origins = takes ? pawn_attacks(board_.turn, to) & open
                                   : behind | (rank == 3 ? forward(board_.turn, behind) & open : 0);
    return any_from(origins, to, Role::pawn, takes) ||
           (takes && rank == 5 && any_en_passant(origins, to));
  }

  [[nodiscard]] bool any_en_passant(Bitboard origins, int to) const {
    const int victim = to - pawn_step(mover_);
    if (!has_bit(empty_, victim) || !has_bit(empty_, to + pawn_step(mover_))) return false;
    for (const int from : Bits(origins)) {
      Board before = before_move(from, to, Role::pawn);
      put_piece(before, victim, {Role::pawn, board_.turn});
      before.en_passant = static_cast<std::uint8_t>(to);
      if (offer(before, make_move(from, to))) return true;
    }
    return false;
  }

  [[nodiscard]] bool any_castling() const {
    for (const int right : {2 * index_of(mover_), 2 * index_of(mover_) + 1}) {
      const auto [king_from, king_to, rook_from, rook_to] = castlings[right];
      if (piece_at(board_, king_to) != Piece{Role::king, mover_} ||
          piece_at(board_, rook_to) != Piece{Role::rook, mover_} || !has_bit(empty_, king_from) ||
          !has_bit(empty_, rook_from))
        continue;
      Board before = cleared(before_move(king_from, king_to, Role::king), bit(rook_to));
      put_piece(before, rook_from, {Role::rook, mover_});
      before.castling |= 1 << right;
      const Move move = make_move(king_from, king_to);
      if (is_pseudo_legal<Portable>(before, move) && offer(before, move)) return true;
    }
    return false;
  }

  const Board& board_;
  Color mover_;
  Bitboard empty_;
  const TakenBack& visit_;
};

}  // namespace

bool any_last_move(const Board& board, const TakenBack& visit) {
  return Retractor(board, visit).any();
}

}  // namespace mansuba::retro
