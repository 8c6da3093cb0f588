#pragma once

#include <array>
#include <cstdint>

#include "chess/bitboard.hpp"
#include "mansuba/position.hpp"

namespace mansuba::fairy {

using chess::Bitboard;
using chess::index_of;

/// A role among those of one part. The orthodox ones have their `Role`'s value.
using Kind = std::uint8_t;
/// Bit i is kind i.
using Kinds = std::uint64_t;
inline constexpr int most_kinds = 64;
constexpr Kind kind_for(Role orthodox) { return static_cast<Kind>(orthodox); }

/// A kind, and in the two lowest bits the sides that may move him. 0 is an empty square.
using Token = std::uint8_t;
inline constexpr int both_sides = 3;
constexpr Token token_for(Kind kind, int sides) { return static_cast<Token>(kind << 2 | sides); }
constexpr Kind kind_of(Token man) { return man >> 2; }
constexpr int sides_of(Token man) { return man & both_sides; }
constexpr int side_bit(Color side) { return 1 << index_of(side); }

inline constexpr Square no_square = 64;

struct Board {
  std::array<Token, 64> men{};
  /// A neutral man is in both.
  std::array<Bitboard, 2> sides{};
  /// On the back ranks, the kings and rooks that count as unmoved. Between them, the squares that
  /// `stepper` has just passed.
  Bitboard rights = 0;
  /// The royal men.
  std::array<Square, 2> kings{no_square, no_square};
  Square stepper = no_square;
  Color turn = Color::white;

  [[nodiscard]] Bitboard occupied() const { return sides[0] | sides[1]; }
  [[nodiscard]] Bitboard men_of(Color side) const { return sides[index_of(side)]; }
  [[nodiscard]] int king_of(Color side) const { return kings[index_of(side)]; }
  [[nodiscard]] Kind kind_at(int square) const { return kind_of(men[square]); }
  [[nodiscard]] bool is_royal(int square) const { return kings[0] == square || kings[1] == square; }
  [[nodiscard]] Bitboard passed() const { return rights & ~chess::back_ranks; }

  void clear(int square) {
    men[square] = 0;
    sides[0] &= ~bit(square);
    sides[1] &= ~bit(square);
    rights &= ~(bit(square) & chess::back_ranks);
  }
  /// The square must be empty.
  void place(int square, Token man) {
    men[square] = man;
    sides[0] |= Bitboard{man & 1U} << square;
    sides[1] |= Bitboard{man >> 1 & 1U} << square;
  }
  void shift(int from, int to) {
    const Token man = men[from];
    clear(from);
    place(to, man);
    for (Square& king : kings) king = king == from ? to : king;
  }
  void end_turn() {
    rights &= chess::back_ranks;
    stepper = no_square;
    turn = opponent(turn);
  }
};

inline Board pass(Board board) {
  board.end_turn();
  return board;
}

struct alignas(8) Move {
  enum class Sort : std::uint8_t { plain, castling, en_passant };

  Square from = no_square;
  Square to = 0;
  Square victim = no_square;
  Kind promotion = 0;
  /// For a victim that is reborn on his last rank.
  Kind victims_promotion = 0;
  Sort sort = Sort::plain;

  [[nodiscard]] bool captures() const { return victim != no_square; }
  friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace mansuba::fairy
