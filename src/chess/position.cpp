#include "mansuba/position.hpp"

#include <algorithm>

#include "chess/legality.hpp"
#include "chess/rights.hpp"
#include "mansuba/board.hpp"
#include "mansuba/text.hpp"

namespace mansuba {
namespace {

using namespace chess;

Board orthodox_board(const Setup& setup) {
  if (has_fairy_man(setup))
    throw InputError(ErrorCode::unsupported, "the position has a fairy man");
  return board_with(setup);
}

void require_possible(const Board& board) {
  for (const Color color : {Color::white, Color::black}) {
    const int kings = std::popcount(board.kings & men_of(board, color));
    if (kings == 0)
      throw InputError(ErrorCode::illegal_position, concat(color_name(color), " has no king"));
    if (kings > 1)
      throw InputError(ErrorCode::illegal_position,
                       concat(color_name(color), " has ", kings, " kings"));
  }
  if (const Bitboard stranded = board.pawns & back_ranks; stranded != 0) {
    throw InputError(ErrorCode::illegal_position,
                     concat("a pawn cannot stand on the first or last rank, as on ",
                            square_name(lowest_bit(stranded))));
  }
  if (!last_move_was_legal<Portable>(board)) {
    throw InputError(ErrorCode::illegal_position,
                     concat(color_name(opponent(board.turn)), " is already in check, with ",
                            color_name(board.turn), " to move"));
  }
}

}  // namespace

std::array<bool, 4> possible_castling(const Setup& setup) {
  const Board board = board_with(setup);
  return {can_keep_castling(board, 0), can_keep_castling(board, 1), can_keep_castling(board, 2),
          can_keep_castling(board, 3)};
}

std::vector<Square> possible_en_passant(const Setup& setup) {
  const Board board = board_with(setup);
  std::vector<Square> squares;
  for (Square square = 0; square < 64; ++square) {
    if (was_just_passed(board, square) && has_pawn_captor(board, square)) squares.push_back(square);
  }
  return squares;
}

Position::Position(const Setup& setup, std::vector<std::string>* warnings)
    : board_(orthodox_board(setup)) {
  require_possible(board_);
  for (int right = 0; right < 4; ++right) {
    if (!setup.castling[right]) continue;
    if (can_keep_castling(board_, right)) {
      board_.castling |= 1 << right;
    } else if (warnings != nullptr) {
      warnings->push_back(concat("castling right ", "KQkq"[right],
                                 " is dropped: it needs the king on ",
                                 square_name(castlings[right].king_from), " and a rook on ",
                                 square_name(castlings[right].rook_from)));
    }
  }
  if (!setup.en_passant) return;
  const Square passed = *setup.en_passant;
  if (!was_just_passed(board_, passed)) {
    if (warnings != nullptr) {
      warnings->push_back(
          concat("en passant is dropped: no pawn has just passed ", square_name(passed)));
    }
  } else if (has_pawn_captor(board_, passed)) {
    board_.en_passant = passed;
  }
}

Setup Position::setup() const {
  Setup setup;
  for (const Role role : all_roles) {
    for (const int square : Bits(men_with_role(board_, role)))
      setup.men[square] = {
          role, has_bit(men_of(board_, Color::white), square) ? Color::white : Color::black};
  }
  setup.turn = turn();
  for (const int right : Bits(board_.castling)) setup.castling[right] = true;
  if (board_.en_passant != 0) setup.en_passant = board_.en_passant;
  return setup;
}

bool Position::in_check() const { return chess::in_check<Portable>(board_); }

bool Position::is_checkmate() const { return chess::is_checkmate<Portable>(board_); }

std::vector<Move> Position::legal_moves() const {
  MoveList moves = chess::legal_moves<Portable>(board_);
  std::sort(moves.begin(), moves.end(), in_uci_order);
  return {moves.begin(), moves.end()};
}

Position Position::after(Move move) const {
  if (move.from >= 64 || move.to >= 64 || !is_legal<Portable>(board_, move)) {
    throw InputError(ErrorCode::illegal_move, "the move is not legal");
  }
  return Position(play(board_, move));
}

}  // namespace mansuba
