#include "chess/retraction.hpp"

#include "chess/attacks.hpp"

namespace mansuba::chess {
namespace {

/// Whether White was out of check before Black's man came from one of `origins` to `to`.
bool could_come_from(const Position& position, int to, Role role, Bitboard origins, bool captured) {
  Setup setup = position.setup();
  // What was taken matters only as a shield.
  setup.men[to] = captured ? Piece{Role::knight, Color::white} : Piece{};
  Board others;
  for (int square = 0; square < 64; ++square) {
    if (setup.men[square].role != Role::none) put_piece(others, square, setup.men[square]);
  }
  for (const int from : Bits(origins & ~occupied_squares(others))) {
    Board before = others;
    put_piece(before, from, {role, Color::black});
    if (checkers_of<Portable>(before, Color::white) == 0) return true;
  }
  return false;
}

}  // namespace

bool black_has_last_move(const Position& position) {
  const Board& board = board_of(position);
  const Bitboard black = men_of(board, Color::black);
  for (const int to : Bits(black)) {
    const Role role = piece_at(board, to).role;
    if (could_come_from(position, to, role,
                        attacks_from<Portable>(board, to, occupied_squares(board)), true))
      return true;
    const bool may_have_promoted = rank_of(to) == 0 && role != Role::king;
    if (may_have_promoted &&
        (could_come_from(position, to, Role::pawn, bit(to + 8), false) ||
         could_come_from(position, to, Role::pawn, pawn_attacks(Color::white, to), true))) {
      return true;
    }
  }
  return false;
}

}  // namespace mansuba::chess
