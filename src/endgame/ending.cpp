#include "endgame/ending.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

constexpr Symmetry mirror{.flips_files = true};

std::array<Bitboard, 2> pawns_of(const Board& board, Symmetry symmetry = {}) {
  return {symmetry.squares(board.pawns & board.sides[0]),
          symmetry.squares(board.pawns & board.sides[1])};
}

/// Calls `visit` with each piece and its square, in an order that depends only on the material.
template <class Visit>
void for_each_piece(const Board& board, Visit visit) {
  for (const Color color : {Color::black, Color::white}) {
    for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight}) {
      for (const int square : Bits(men_with_role(board, role) & men_of(board, color)))
        visit(Piece{role, color}, square);
    }
  }
}

}  // namespace

Ending::Ending(const Board& board) {
  for_each_piece(board, [this](Piece piece, int /*square*/) {
    pieces_[piece_count_++] = piece;
    code_ = 16 * code_ + 8 * index_of(piece.color) + static_cast<int>(piece.role);
  });
  if (board.pawns != 0) pawns_ = std::min(pawns_of(board), pawns_of(board, mirror));
}

Ending::Place Ending::place_of(const Board& board) const {
  Placement placement{king_square(board, Color::white), {}};
  int index = 0;
  for_each_piece(board, [&](Piece /*piece*/, int square) { placement.pieces[index++] = square; });
  Symmetry symmetry;
  if (pawns() != 0) {
    symmetry.flips_files = pawns_of(board) != pawns_;
  } else {
    symmetry = {file_of(placement.king) >= 4, rank_of(placement.king) >= 4};
    symmetry.transposes = !holds_king_on(symmetry.square(placement.king));
  }
  return {row_of(placement, symmetry), symmetry};
}

std::optional<Board> Ending::board_at(std::size_t row) const {
  const Placement placement = placement_at(row);
  Board board{.sides = pawns_, .pawns = pawns()};
  const auto add = [&board](int square, Piece piece) {
    if (has_bit(occupied_squares(board), square)) return false;
    put_piece(board, square, piece);
    return true;
  };
  for (int i = 0; i < piece_count_; ++i) {
    if (!add(placement.pieces[i], pieces_[i])) return std::nullopt;
  }
  if (!add(placement.king, {Role::king, Color::white})) return std::nullopt;
  return board;
}

}  // namespace mansuba::endgame
