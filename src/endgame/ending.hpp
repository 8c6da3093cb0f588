#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "endgame/symmetry.hpp"

namespace mansuba::endgame {

inline constexpr int most_men = 5;

/// All the positions with certain pieces, and with pawns on certain squares. A capture or a pawn's
/// move leads to another ending, and never back.
///
/// The positions are numbered in rows: one for each placement of all men but the black king.
/// Without pawns, the board is turned to bring the white king into the triangle a1-d1-d4. With
/// pawns, an ending and its mirror image are one.
class Ending {
 public:
  /// The squares of the white king and of each piece.
  struct Placement {
    int king;
    std::array<int, most_men - 2> pieces;
  };

  /// A row, and the symmetry that takes a board's squares to the row's.
  struct Place {
    std::size_t row;
    Symmetry symmetry;
  };

  /// The ending that a board belongs to. It has up to `most_men`, and the black king may be
  /// missing.
  explicit Ending(const chess::Board& board);

  [[nodiscard]] int piece_count() const { return piece_count_; }
  [[nodiscard]] Piece piece(int index) const { return pieces_[index]; }
  [[nodiscard]] chess::Bitboard pawns() const { return pawns_[0] | pawns_[1]; }
  [[nodiscard]] chess::Bitboard pawns(Color color) const { return pawns_[chess::index_of(color)]; }
  [[nodiscard]] int men() const { return 2 + piece_count_ + std::popcount(pawns()); }

  [[nodiscard]] std::size_t rows() const {
    return (pawns() == 0 ? triangle.size() : 64) << king_shift();
  }

  /// Where the table holds a board, which must be of this ending.
  [[nodiscard]] Place place_of(const chess::Board& board) const;
  /// Whether rows hold the white king on this square.
  [[nodiscard]] bool holds_king_on(int square) const {
    return pawns() != 0 || triangle_index(square) < triangle.size();
  }

  /// `symmetry` must bring the king to such a square.
  [[nodiscard]] std::size_t row_of(const Placement& placement, Symmetry symmetry) const {
    const int king = symmetry.square(placement.king);
    std::size_t row = pawns() == 0 ? triangle_index(king) : king;
    for (int i = piece_count_ - 1; i >= 0; --i)
      row = 64 * row + symmetry.square(placement.pieces[i]);
    return row;
  }
  /// How far apart the rows are that differ by one square of this piece.
  static std::ptrdiff_t stride(int piece) { return std::ptrdiff_t{1} << (6 * piece); }

  [[nodiscard]] Placement placement_at(std::size_t row) const {
    const auto king = static_cast<int>(row >> king_shift());
    const auto square = [row](int piece) { return static_cast<int>(row >> (6 * piece) & 63); };
    return {pawns() == 0 ? triangle[king] : king, {square(0), square(1), square(2)}};
  }
  /// With White to move and no black king. Nothing if two men share a square.
  [[nodiscard]] std::optional<chess::Board> board_at(std::size_t row) const;

  [[nodiscard]] std::uint64_t hash() const {
    return mix_bits(mix_bits(pawns_[0] + code_) + pawns_[1]);
  }
  bool operator==(const Ending& other) const {
    return code_ == other.code_ && pawns_[0] == other.pawns_[0] && pawns_[1] == other.pawns_[1];
  }

  struct Hash {
    std::size_t operator()(const Ending& ending) const { return ending.hash(); }
  };

 private:
  static constexpr std::array<int, 10> triangle{0, 1, 2, 3, 9, 10, 11, 18, 19, 27};

  static std::size_t triangle_index(int square) {
    constexpr std::array<int, 4> skipped{0, 5, 11, 18};
    const int file = chess::file_of(square);
    const int rank = chess::rank_of(square);
    return file < 4 && rank <= file ? square - skipped[rank] : triangle.size();
  }

  [[nodiscard]] int king_shift() const { return 6 * piece_count_; }

  std::array<Piece, most_men - 2> pieces_{};
  int piece_count_ = 0;
  /// The pieces as one number.
  std::uint32_t code_ = 0;
  std::array<chess::Bitboard, 2> pawns_{};
};

}  // namespace mansuba::endgame
