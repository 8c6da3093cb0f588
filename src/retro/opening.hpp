#pragma once

#include "chess/attacks.hpp"

/// Reasoning about how a position can have come from the opening position.
namespace mansuba::retro {

using chess::Bitboard;
using chess::Board;

/// One of the 32 men of a game, who keeps his number when he promotes: White's a1 to h2, then
/// Black's a8 to h7.
using Man = int;
/// A set of them, a bit each.
using Men = std::uint32_t;
inline constexpr int men_of_a_side = 16;
inline constexpr int all_men = 32;
inline constexpr std::array both_colors{Color::white, Color::black};

constexpr Color color_of(Man man) { return man < men_of_a_side ? Color::white : Color::black; }
constexpr int side_of(Man man) { return man / men_of_a_side; }
constexpr Man first_man(Color color) { return men_of_a_side * chess::index_of(color); }
constexpr Man king_of(Color color) { return first_man(color) + 4; }
constexpr int home_of(Man man) { return man < men_of_a_side ? man : (man - men_of_a_side) ^ 56; }
constexpr Role first_role(Man man) {
  constexpr std::array officers{Role::rook, Role::knight, Role::bishop, Role::queen,
                                Role::king, Role::bishop, Role::knight, Role::rook};
  return (man & 8) != 0 ? Role::pawn : officers[man & 7];
}

inline constexpr Board opening{.sides = {0xFFFF, 0xFFFF000000000000},
                               .pawns = 0x00FF00000000FF00,
                               .knights = 0x4200000000000042,
                               .diagonal = 0x2C0000000000002C,
                               .straight = 0x8900000000000089,
                               .kings = 0x1000000000000010,
                               .castling = 15};

/// The squares on which the same man stands on both boards.
inline Bitboard alike(const Board& a, const Board& b) {
  return ~((a.sides[0] ^ b.sides[0]) | (a.sides[1] ^ b.sides[1]) | (a.pawns ^ b.pawns) |
           (a.knights ^ b.knights) | (a.diagonal ^ b.diagonal) | (a.straight ^ b.straight));
}

/// The kings and rooks that may still castle, and so have never moved.
inline Bitboard castling_men(const Board& board) {
  Bitboard men = 0;
  for (const int right : Bits(board.castling))
    men |= bit(chess::castlings[right].king_from) | bit(chess::castlings[right].rook_from);
  return men;
}

/// How many of its men a side has lost.
inline int losses_of(const Board& board, Color color) {
  return men_of_a_side - std::popcount(chess::men_of(board, color));
}

/// What a man attacks from a square.
inline Bitboard attacks_of(Piece piece, int square, Bitboard occupied) {
  using chess::Portable;
  switch (piece.role) {
    case Role::pawn: return chess::pawn_attacks(piece.color, square);
    case Role::knight: return chess::knight_attacks(square);
    case Role::bishop: return Portable::bishop_attacks(square, occupied);
    case Role::rook: return Portable::rook_attacks(square, occupied);
    case Role::king: return chess::king_attacks(square);
    default:
      return Portable::bishop_attacks(square, occupied) | Portable::rook_attacks(square, occupied);
  }
}

/// A number for each side, such as its moves.
using BySide = std::array<int, 2>;

constexpr BySide moves_in(int plies) { return {(plies + 1) / 2, plies / 2}; }

}  // namespace mansuba::retro
