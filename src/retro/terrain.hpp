#pragma once

#include "retro/opening.hpp"

namespace mansuba::retro {

/// More moves or captures than any game has. A sum of them does not overflow.
inline constexpr int impossible = 200;

/// The men that have never moved, since none of them has a square to have come from that is not
/// held by another of them. Take back a game's moves one by one: no move can be the first that
/// shifts one of these men, or that puts another man on his square. A king and a rook that may
/// castle are among them.
Bitboard unmoved_men(const Board& board);

/// The board as it was throughout the game: empty but for the unmoved men, who are walls to the
/// others. It gives lower bounds for a man's moves, and works out each table when it is first
/// asked.
class Terrain {
 public:
  Terrain(const Board& diagram, Bitboard unmoved);

  [[nodiscard]] Bitboard walls() const { return walls_; }
  /// Where a man other than a pawn can go in one move.
  [[nodiscard]] Bitboard steps(Piece piece, int square) const {
    return attacks_of(piece, square, walls_) &
           ~(piece.role == Role::king ? barred_[chess::index_of(piece.color)] : walls_);
  }
  /// Where he can go in any number of moves, or can have come from.
  [[nodiscard]] Bitboard range(Piece piece, int square) const;
  /// The fewest moves of a man other than a pawn.
  int distance(Piece piece, int from, int to) {
    const int kind = piece.role == Role::king ? 4 + chess::index_of(piece.color)
                                              : static_cast<int>(piece.role) - 2;
    if (!has_bit(has_distances_[kind], from)) find_distances(piece, from, kind);
    return distances_[kind][from][to];
  }
  /// The fewest captures that take a pawn from one square to another.
  int captures(Color color, int from, int to) {
    const int side = chess::index_of(color);
    if (!has_bit(has_captures_[side], from)) find_captures(color, from);
    return captures_[side][from][to];
  }

 private:
  using Table = std::array<std::array<std::uint8_t, 64>, 64>;

  void find_distances(Piece piece, int from, int kind);
  void find_captures(Color color, int from);

  Bitboard walls_;
  /// The walls, and the squares on which a side's king would be in a check from one of them that
  /// nothing can block.
  std::array<Bitboard, 2> barred_{};
  std::array<Bitboard, 6> has_distances_{};
  std::array<Bitboard, 2> has_captures_{};
  std::array<Table, 6> distances_;  // not zeroed, as most rows are never asked for
  std::array<Table, 2> captures_;
};

}  // namespace mansuba::retro
