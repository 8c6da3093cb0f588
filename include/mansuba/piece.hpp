// Example:
//   const Piece queen{Role::queen, Color::black};
//   assert(opponent(queen.color) == Color::white);
//   assert(Piece{}.role == Role::none);
#pragma once

#include <cstdint>

namespace mansuba {

enum class Color : std::uint8_t { white, black };

/// Values past `king` stand for fairy men, which a `problem::Problem` names.
enum class Role : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

/// A man, or an empty square when `role` is `none`.
struct Piece {
  Role role = Role::none;
  Color color = Color::white;

  friend bool operator==(const Piece&, const Piece&) = default;
};

constexpr Color opponent(Color color) {
  return color == Color::white ? Color::black : Color::white;
}

}  // namespace mansuba
