// The composer wants a position that is plainly legal, not just one that cannot be proved illegal.
#include <algorithm>

#include "compose/compose.hpp"
#include "retro/last_moves.hpp"
#include "retro/pawn_files.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;

bool pawns_could_come(const Board& board, Color color) {
  // Some of the missing men may have been taken where no pawn could take them.
  constexpr int spare_captures = 4;
  // A pawn that has passed another on its file has left the file and come back, at worst.
  const int needed = retro::fewest_pawn_captures(board, color) + 2 * retro::crossed_pawns(board);
  return needed == 0 || needed + spare_captures <= retro::losses_of(board, opponent(color));
}

bool is_settled(const Board& board) {
  const retro::Terrain terrain(board, retro::unmoved_men(board));
  for (const int square : Bits(occupied_squares(board) & ~board.pawns)) {
    if ((terrain.range(piece_at(board, square), square) & (rank_squares(3) | rank_squares(4))) == 0)
      return false;
  }
  return pawns_could_come(board, Color::white) && pawns_could_come(board, Color::black);
}

bool can_take_back(const Board& board, int plies) {
  if (plies == 0) return !in_check<Portable>(board) && is_settled(board);
  return retro::any_last_move(board, [&](const Board& before, Move move) {
    return !is_capture(before, move) && !is_castling(before, move) &&
           move.promotion == Role::none && can_take_back(before, plies - 1);
  });
}

}  // namespace

bool could_arise_in_game(const std::vector<Piece>& men) {
  for (const Color color : retro::both_colors) {
    int pawns = 0;
    for (const Role role : all_roles) {
      const Bitboard at_start = men_of(retro::opening, color) & men_with_role(retro::opening, role);
      const auto count = static_cast<int>(std::count(men.begin(), men.end(), Piece{role, color}));
      pawns += role == Role::pawn ? count : std::max(count - std::popcount(at_start), 0);
    }
    if (pawns > 8) return false;
  }
  return true;
}

bool could_arise_in_game(const Board& board) {
  return is_settled(board) && can_take_back(board, 4);
}

}  // namespace mansuba::compose
