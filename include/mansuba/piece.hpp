// Example:
//   const Piece queen{Role::queen, Color::black};
//   assert(opponent(queen.color) == Color::white);
//   assert(Piece{}.role == Role::none);
#pragma once

#include <cstdint>

namespace mansuba {

enum class Color : std::uint8_t { white, black };

/// Values past `king` stand for the fairy men of <mansuba/fairy.hpp>.
enum class Role : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

/// A man, or an empty square when `role` is `none`.
struct Piece {
  Role role = Role::none;
  Color color = Color::white;
  /// Either side may move or take him. His `color` is then white.
  bool is_neutral = false;
  /// He stands for the king, and is not one himself.
  bool is_royal = false;

  friend bool operator==(const Piece&, const Piece&) = default;
};

constexpr bool is_fairy(Piece piece) {
  return (int{piece.role > Role::king} | int{piece.is_neutral} | int{piece.is_royal}) != 0;
}

constexpr Color opponent(Color color) {
  return color == Color::white ? Color::black : Color::white;
}

}  // namespace mansuba
