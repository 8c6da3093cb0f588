#pragma once

#include <optional>

#include "chess/attacks.hpp"

namespace mansuba::tour {

/// With Black to move: the first capture, pins ignored, for which `counts(board after it, its
/// square)`.
template <class Counts>
std::optional<mansuba::Move> find_black_capture(const chess::Board& board, Counts counts) {
  using namespace chess;
  const Bitboard passed = board.en_passant != 0 ? bit(board.en_passant) : 0;
  for (const int to : Bits(men_of(board, Color::white) | passed)) {
    const Bitboard captors =
        attackers_of<Portable>(board, to, Color::black, occupied_squares(board));
    for (const int from : Bits(has_bit(passed, to) ? captors & board.pawns : captors)) {
      const bool promotes = has_bit(board.pawns, from) && rank_of(to) == 0;
      const mansuba::Move capture = make_move(from, to, promotes ? Role::queen : Role::none);
      if (counts(play(board, capture), to)) return capture;
    }
  }
  return std::nullopt;
}

}  // namespace mansuba::tour
