
#include <algorithm>
#include <bit>

#include "chess/attacks.hpp"
#include "compose/compose.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;

constexpr int impossible_captures = 100;

/// The fewest captures that bring `pawns` from different files among `origins`.
int captures_for(Color color, Bitboard pawns, unsigned origins) {
  if (pawns == 0) return 0;
  const int square = lowest_bit(pawns);
  int fewest = impossible_captures;
  for (const int origin : Bits(origins)) {
    const int captures = std::abs(origin - file_of(square));
    if (captures < std::min({own_rank(color, rank_of(square)), 3, fewest}))
      fewest = std::min(
          fewest, captures + captures_for(color, pawns ^ bit(square), origins ^ 1U << origin));
  }
  return fewest;
}

/// A pawn that has passed one of the other side's on its file has left the file and come back, at
/// worst.
int detours_of(const Board& board) {
  int detours = 0;
  for (const int square : Bits(board.pawns & men_of(board, Color::white))) {
    const Bitboard behind = file_squares(file_of(square)) & low_bits(square);
    detours += (behind & board.pawns & men_of(board, Color::black)) != 0 ? 2 : 0;
  }
  return detours;
}

bool pawns_could_come(const Board& board, Color color) {
  // Some of the missing men may have been taken where no pawn could take them.
  constexpr int spare_captures = 4;
  const int taken = 16 - std::popcount(men_of(board, opponent(color)));
  const int needed =
      captures_for(color, board.pawns & men_of(board, color), 0xFF) + detours_of(board);
  return needed == 0 || needed + spare_captures <= taken;
}

Bitboard unmoved_pawns(const Board& board, Color color) {
  return board.pawns & men_of(board, color) & rank_squares(own_rank(color, 1));
}

/// Whether the piece has a way to the middle of the board, past pawns that have always stood there.
bool is_free(const Board& board, int square) {
  const Color color = piece_at(board, square).color;
  const Bitboard walls = unmoved_pawns(board, Color::white) | unmoved_pawns(board, Color::black);
  const Bitboard forbidden =
      walls | (has_bit(board.kings, square)
                   ? attacks_of_pawns(opponent(color), unmoved_pawns(board, opponent(color)))
                   : 0);
  Bitboard reached = bit(square);
  for (Bitboard fresh = reached; fresh != 0; reached |= fresh) {
    Bitboard next = 0;
    for (const int from : Bits(fresh)) {
      Board alone{};
      put_piece(alone, from, piece_at(board, square));
      next |= attacks_from<Portable>(alone, from, walls);
    }
    fresh = next & ~forbidden & ~reached;
    if (((reached | fresh) & (rank_squares(3) | rank_squares(4))) != 0) return true;
  }
  return false;
}

/// Where the man on `square` can have come from without a capture.
Bitboard origins_of(const Board& board, int square, Color color) {
  const Bitboard empty = ~occupied_squares(board);
  if (has_bit(board.pawns, square))
    return forward(opponent(color), bit(square)) & empty & ~back_ranks;
  return attacks_from<Portable>(board, square, ~empty) & empty;
}

bool is_settled(const Board& board) {
  for (const int square : Bits(occupied_squares(board) & ~board.pawns)) {
    if (!is_free(board, square)) return false;
  }
  return pawns_could_come(board, Color::white) && pawns_could_come(board, Color::black);
}

bool can_take_back(const Board& board, int plies) {
  if (plies == 0) return !in_check<Portable>(board) && is_settled(board);
  const Color mover = opponent(board.turn);
  for (const int square : Bits(men_of(board, mover))) {
    for (const int origin : Bits(origins_of(board, square, mover))) {
      Board earlier = play(pass(board), make_move(square, origin));
      earlier.turn = mover;
      if (last_move_was_legal<Portable>(earlier) && can_take_back(earlier, plies - 1)) return true;
    }
  }
  return false;
}

}  // namespace

bool could_arise_in_game(const std::vector<Piece>& men) {
  constexpr std::array<int, 7> at_start{0, 0, 2, 2, 2, 1, 1};
  for (const Color color : {Color::white, Color::black}) {
    int pawns = 0;
    for (const Role role : all_roles) {
      const auto count = static_cast<int>(std::count(men.begin(), men.end(), Piece{role, color}));
      pawns += std::max(count - at_start[static_cast<int>(role)], 0);
    }
    if (pawns > 8) return false;
  }
  return true;
}

bool could_arise_in_game(const Board& board) {
  return is_settled(board) && can_take_back(board, 4);
}

}  // namespace mansuba::compose
