#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "chess/tables.hpp"
#include "mansuba/board.hpp"
#include "mansuba/position.hpp"

namespace mansuba {

/// The library's own way into a `Position`, past the checks that the public calls make.
struct PositionAccess {
  static const detail::Board& board(const Position& position) { return position.board_; }
  static Position trusted(const detail::Board& board) { return Position(board); }
};

}  // namespace mansuba

namespace mansuba::chess {

using detail::Board;

inline const Board& board_of(const Position& position) { return PositionAccess::board(position); }

constexpr Move make_move(int from, int to, Role promotion = Role::none) {
  return {static_cast<Square>(from), static_cast<Square>(to), promotion};
}

inline constexpr Move no_move = make_move(0, 0);
inline constexpr std::array all_roles{Role::pawn, Role::knight, Role::bishop,
                                      Role::rook, Role::queen,  Role::king};
inline constexpr std::array promotion_roles{Role::queen, Role::knight, Role::rook, Role::bishop};

/// Whether `a` comes before `b` when both are written in UCI form.
inline constexpr auto in_uci_order = [](Move a, Move b) {
  const auto spelling = [](Move move) {
    const int last = move.promotion > Role::king ? 128 + static_cast<int>(move.promotion)
                                                 : role_letter(move.promotion);
    return file_of(move.from) << 18 | rank_of(move.from) << 15 | file_of(move.to) << 12 |
           rank_of(move.to) << 9 | last;
  };
  return spelling(a) < spelling(b);
};

struct Castling {
  int king_from;
  int king_to;
  int rook_from;
  int rook_to;
};

/// In the order of the bits of `Board::castling`.
inline constexpr std::array<Castling, 4> castlings{
    {{4, 6, 7, 5}, {4, 2, 0, 3}, {60, 62, 63, 61}, {60, 58, 56, 59}}};

/// The rights that survive a move from or to each square.
inline constexpr std::array<std::uint8_t, 64> castling_kept = [] {
  std::array<std::uint8_t, 64> kept{};
  for (auto& rights : kept) rights = 15;
  for (int right = 0; right < 4; ++right) {
    kept[castlings[right].king_from] &= ~(1 << right);
    kept[castlings[right].rook_from] &= ~(1 << right);
  }
  return kept;
}();

inline Bitboard men_of(const Board& board, Color color) { return board.sides[index_of(color)]; }
inline Bitboard own_men(const Board& board) { return men_of(board, board.turn); }
inline Bitboard enemy_men(const Board& board) { return men_of(board, opponent(board.turn)); }
inline Bitboard occupied_squares(const Board& board) { return board.sides[0] | board.sides[1]; }
inline int king_square(const Board& board, Color color) {
  assert(!has_several(board.kings & men_of(board, color)));
  return lowest_bit(board.kings & men_of(board, color));
}
/// The castling rights of the side to move.
inline unsigned own_castling(const Board& board) {
  return board.castling & (3U << (2 * index_of(board.turn)));
}

inline Bitboard men_with_role(const Board& board, Role role) {
  switch (role) {
    case Role::pawn: return board.pawns;
    case Role::knight: return board.knights;
    case Role::bishop: return board.diagonal & ~board.straight;
    case Role::rook: return board.straight & ~board.diagonal;
    case Role::queen: return board.straight & board.diagonal;
    case Role::king: return board.kings;
    case Role::none: break;
  }
  return ~occupied_squares(board);
}

Piece piece_at(const Board& board, int square);

/// Adds `square` to the role's sets. No role may have it yet, and the colours' sets are not
/// changed.
inline void set_role(Board& board, int square, Role role) {
  if (role == Role::pawn) board.pawns |= bit(square);
  if (role == Role::knight) board.knights |= bit(square);
  if (role == Role::bishop || role == Role::queen) board.diagonal |= bit(square);
  if (role == Role::rook || role == Role::queen) board.straight |= bit(square);
  if (role == Role::king) board.kings |= bit(square);
}

/// The square must be empty, or marked for the piece's side without a role.
inline void put_piece(Board& board, int square, Piece piece) {
  assert(piece.role != Role::none && !has_bit(men_of(board, opponent(piece.color)), square));
  assert(!has_bit(board.pawns | board.knights | board.diagonal | board.straight | board.kings,
                  square));
  set_role(board, square, piece.role);
  board.sides[index_of(piece.color)] |= bit(square);
}

/// Without the men on `squares`.
inline Board cleared(Board board, Bitboard squares) {
  for (Bitboard* const men : {board.sides.data(), &board.sides[1], &board.pawns, &board.knights,
                              &board.diagonal, &board.straight, &board.kings})
    *men &= ~squares;
  return board;
}

inline bool is_castling(const Board& board, Move move) {
  return has_bit(board.kings, move.from) && (move.to == move.from + 2 || move.from == move.to + 2);
}

inline bool is_en_passant(const Board& board, Move move) {
  return board.en_passant != 0 && move.to == board.en_passant && has_bit(board.pawns, move.from);
}

inline bool is_capture(const Board& board, Move move) {
  return has_bit(occupied_squares(board), move.to) || is_en_passant(board, move);
}

/// The board after a move that the piece can make. Whether its king is left in check is not tested.
inline Board play(const Board& board, Move move) {
  assert(has_bit(own_men(board), move.from) && !has_bit(own_men(board), move.to));
  assert(move.promotion == Role::none || has_bit(board.pawns, move.from));
  const Color mover = board.turn;
  const Bitboard from = bit(move.from);
  const Bitboard to = bit(move.to);
  const auto carry = [&](Bitboard men) {
    return (men & ~(from | to)) | ((men >> move.from) & 1) << move.to;
  };
  Board next{{carry(board.sides[0]), carry(board.sides[1])},
             carry(board.pawns),
             carry(board.knights),
             carry(board.diagonal),
             carry(board.straight),
             carry(board.kings),
             opponent(mover),
             board.castling,
             0};
  if ((board.pawns & from) != 0) {
    const int behind = move.to - pawn_step(mover);
    if (move.promotion != Role::none) {
      next.pawns ^= to;
      set_role(next, move.to, move.promotion);
    } else if (move.to == board.en_passant) {
      next.pawns ^= bit(behind);
      next.sides[0] &= ~bit(behind);
      next.sides[1] &= ~bit(behind);
    } else if ((move.from ^ move.to) == 16 &&
               (pawn_attacks(mover, behind) & board.pawns & enemy_men(board)) != 0) {
      next.en_passant = static_cast<std::uint8_t>(behind);
    }
  }
  if (board.castling != 0) {
    next.castling &= castling_kept[move.from] & castling_kept[move.to];
    if (is_castling(board, move)) {
      const Castling& castling = castlings[2 * index_of(mover) + (move.to < move.from ? 1 : 0)];
      const Bitboard rook = bit(castling.rook_from) | bit(castling.rook_to);
      next.straight ^= rook;
      next.sides[0] ^= rook & rank_squares(0);
      next.sides[1] ^= rook & rank_squares(7);
    }
  }
  return next;
}

/// The same men with the other side to move.
inline Board pass(Board board) {
  board.turn = opponent(board.turn);
  board.en_passant = 0;
  return board;
}

}  // namespace mansuba::chess
