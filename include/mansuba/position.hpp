// Example:
//   Setup setup;
//   setup.men[0] = {Role::king, Color::white};   // a1
//   setup.men[63] = {Role::king, Color::black};  // h8
//   const Position position(setup);
//   assert(position.legal_moves().size() == 3);
//   assert(position.after(position.legal_moves()[0]).turn() == Color::black);
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mansuba/detail/board.hpp"
#include "mansuba/error.hpp"
#include "mansuba/piece.hpp"

namespace mansuba {

/// 8 * rank + file, from 0: a1 is 0, h1 is 7, h8 is 63.
using Square = std::uint8_t;

/// Castling is the king's move of two squares. Where fairy moves share all three fields, a value of
/// 128 or more in `promotion` tells them apart, and only their steps say what they do.
struct Move {
  Square from;
  Square to;
  Role promotion;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Men on a board, which need not make a legal position.
struct Setup {
  std::array<Piece, 64> men{};
  Color turn = Color::white;
  /// In FEN order: White short, White long, Black short, Black long.
  std::array<bool, 4> castling{};
  /// The square that a pawn has just passed over.
  std::optional<Square> en_passant{};
};

inline bool has_fairy_man(const Setup& setup) {
  bool has_one = false;
  for (const Piece piece : setup.men) has_one |= is_fairy(piece);
  return has_one;
}

/// The castling rights that the men allow, and the squares on which the side to move could take en
/// passant. The men need not make a legal position.
std::array<bool, 4> possible_castling(const Setup& setup);
std::vector<Square> possible_en_passant(const Setup& setup);

/// A position that the rules of chess apply to. Immutable, so threads may share one. Every call
/// but `perft` takes constant time.
class Position {
 public:
  /// Throws `InputError` unless each side has one king, no pawn is on a first or last rank, and the
  /// side not to move is not in check. Any orthodox material is accepted. A castling or en passant
  /// right that the board contradicts is dropped, with a sentence added to `warnings`. An en
  /// passant square on which no pawn can take is dropped without one.
  explicit Position(const Setup& setup, std::vector<std::string>* warnings = nullptr);

  [[nodiscard]] Setup setup() const;
  [[nodiscard]] Color turn() const { return board_.turn; }
  [[nodiscard]] bool in_check() const;
  [[nodiscard]] bool is_checkmate() const;
  /// Sorted as their UCI strings are.
  [[nodiscard]] std::vector<Move> legal_moves() const;
  /// Throws `InputError` when the move is not legal.
  [[nodiscard]] Position after(Move move) const;

  /// The number of legal sequences of so many plies. Exponential in them.
  [[nodiscard]] std::uint64_t perft(int plies, bool portable = false) const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  friend struct PositionAccess;
  explicit Position(const detail::Board& board) : board_(board) {}

  detail::Board board_;
};

}  // namespace mansuba
