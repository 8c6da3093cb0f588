#include "retro/terrain.hpp"

namespace mansuba::retro {

using namespace chess;

Bitboard unmoved_men(const Board& board) {
  const Bitboard may_castle = castling_men(board);
  Bitboard unmoved = occupied_squares(board);
  for (Bitboard before = 0; unmoved != before;) {
    before = unmoved;
    Bitboard moved = (board.knights & steps_from(Role::knight, ~before)) |
                     ((board.diagonal | board.kings) & steps_from(Role::bishop, ~before)) |
                     ((board.straight | board.kings) & steps_from(Role::rook, ~before));
    for (const Color color : both_colors) {
      const Bitboard were_pawns = (board.pawns & ~rank_squares(own_rank(color, 1))) |
                                  (~board.kings & rank_squares(own_rank(color, 7)));
      moved |= men_of(board, color) & were_pawns &
               (forward(color, ~before) | attacks_of_pawns(color, ~before));
    }
    unmoved &= ~moved | may_castle;
    // In castling, king and rook pass each other.
    for (const Castling& castling : castlings) {
      const Bitboard pair = bit(castling.king_to) | bit(castling.rook_to);
      if (has_bit(board.kings, castling.king_to) && has_bit(board.straight, castling.rook_to) &&
          (unmoved & (bit(castling.king_from) | bit(castling.rook_from))) == 0)
        unmoved &= ~pair;
    }
  }
  return unmoved;
}

Terrain::Terrain(const Board& diagram, Bitboard unmoved) : walls_(unmoved) {
  for (const Color color : both_colors) {
    const Color enemy = opponent(color);
    barred_[index_of(color)] =
        walls_ |
        attacks_of_men<Portable>(diagram, enemy, walls_ & men_of(diagram, enemy), all_squares);
  }
}

Bitboard Terrain::range(Piece piece, int square) const {
  const Bitboard closed = piece.role == Role::king ? barred_[index_of(piece.color)] : walls_;
  Bitboard reached = bit(square);
  for (Bitboard before = walls_ & reached; reached != before;) {
    before = reached;
    reached |= steps_from(piece.role, before) & ~closed;
  }
  return reached;
}

void Terrain::find_distances(Piece piece, int from, int kind) {
  auto& row = distances_[kind][from];
  row.fill(impossible);
  Bitboard reached = bit(from);
  Bitboard fresh = reached;
  for (std::uint8_t moves = 0; fresh != 0; ++moves) {
    Bitboard next = 0;
    for (const int square : Bits(fresh)) {
      row[square] = moves;
      next |= steps(piece, square);
    }
    reached |= fresh = next & ~reached;
  }
  has_distances_[kind] |= bit(from);
}

void Terrain::find_captures(Color color, int from) {
  auto& row = captures_[index_of(color)][from];
  row.fill(impossible);
  Bitboard reached = 0;
  Bitboard fresh = bit(from);
  for (std::uint8_t count = 0; fresh != 0; ++count) {
    for (Bitboard ahead = fresh; ahead != 0; fresh |= ahead)
      ahead = forward(color, ahead) & ~walls_ & ~reached;
    for (const int square : Bits(fresh)) row[square] = count;
    reached |= fresh;
    fresh = attacks_of_pawns(color, fresh) & ~walls_ & ~reached;
  }
  has_captures_[index_of(color)] |= bit(from);
}

}  // namespace mansuba::retro
