#pragma once

#include <cstdint>

#include "chess/packed_men.hpp"

namespace mansuba::search {

/// A whole position, so that equal keys mean equal positions. The hash only chooses where to look.
struct Key {
  /// The bits of `rights` above these are for a search that keeps several kinds of entry.
  static constexpr int rights_bits = 11;

  chess::PackedMen men;
  /// En passant, castling and the side to move.
  std::uint16_t rights;
  std::uint64_t hash;

  Key(const chess::PackedMen& packed, std::uint16_t state)
      : men(packed), rights(state), hash(packed.hash(state)) {}

  explicit Key(const chess::Board& board) : Key(chess::PackedMen(board), rights_of(board)) {}

  static std::uint16_t rights_of(const chess::Board& board) {
    return static_cast<std::uint16_t>(board.en_passant << 5 | board.castling << 1 |
                                      chess::index_of(board.turn));
  }

  static Color turn_of(std::uint16_t state) {
    return (state & 1) == 0 ? Color::white : Color::black;
  }

  static chess::Board board_of(const chess::PackedMen& packed, std::uint16_t state) {
    chess::Board board = packed.unpack();
    board.turn = turn_of(state);
    board.castling = state >> 1 & 15;
    board.en_passant = state >> 5 & 63;
    return board;
  }

  friend bool operator==(const Key&, const Key&) = default;
};

}  // namespace mansuba::search
