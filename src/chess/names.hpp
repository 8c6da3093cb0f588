#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "chess/bitboard.hpp"
#include "mansuba/piece.hpp"

namespace mansuba::chess {

inline constexpr std::array all_roles{Role::pawn, Role::knight, Role::bishop,
                                      Role::rook, Role::queen,  Role::king};

constexpr std::string_view role_name(Role role) {
  constexpr std::array names{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king"};
  return names[static_cast<int>(role)];
}

constexpr std::string_view color_name(Color color) {
  return color == Color::white ? "White" : "Black";
}

/// In upper case; a full stop for `none`.
constexpr char role_letter(Role role) { return ".PNBRQK"[static_cast<int>(role)]; }

/// From a letter of either case; `none` for any other character.
constexpr Role role_from_letter(char letter) {
  switch (to_upper(letter)) {
    case 'P': return Role::pawn;
    case 'N': return Role::knight;
    case 'B': return Role::bishop;
    case 'R': return Role::rook;
    case 'Q': return Role::queen;
    case 'K': return Role::king;
    default: return Role::none;
  }
}

/// As in FEN: upper case for White.
constexpr char piece_letter(Piece piece) {
  return piece.color == Color::white ? role_letter(piece.role) : to_lower(role_letter(piece.role));
}

inline std::string square_name(int square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

}  // namespace mansuba::chess
