// The last move of a mate. The king was not in check before it. So either the man that moved gives
// the only check, or a slider checks through the square that it left, or through that of a pawn
// taken en passant. Castling uncovers no line, and its rook counts as the man that moved.
#include "help/finder.hpp"

namespace mansuba::help {

using namespace chess;

void EndingFinder::end_with(Sketch& sketch, int checker, int to, Bitboard passed,
                            bool is_en_passant) {
  last_move_ = {to, bit(checker) | bit(to), is_en_passant};
  if (sketcher_.vacate(sketch, between(checker, king_) | passed)) refine(sketch);
}

void EndingFinder::give_direct_checks(const Sketch& sketch, int checker) {
  for (const int role : Bits(roles_of(checker))) {
    const Bitboard checks = attacks_of(static_cast<Role>(role), cast_.colors[mated], king_, 0);
    for (const int square : Bits(checks & squares_for(sketch, checker, role))) {
      const Spot spot = spot_of(static_cast<Role>(role), square);
      Sketch next = sketch;
      if (sketcher_.settle(next, checker, spot, spot, fate::arrives_on(spot), 0))
        end_with(next, square, square, 0, false);
    }
  }
}

void EndingFinder::give_discovered_checks(const Sketch& sketch, int checker) {
  for (const Role role : {Role::bishop, Role::rook, Role::queen}) {
    const Bitboard checks = attacks_of(role, cast_.colors[mated], king_, 0) & ~king_attacks(king_);
    for (const int square : Bits(checks & squares_for(sketch, checker, slot(role)))) {
      Sketch next = sketch;
      if (!sketcher_.settle(next, checker, spot_of(role, square))) continue;
      for (const int man : Bits(next.open & cast_.men[mating])) {
        uncover(next, square, man);
        if (role_at(cast_.homes[man]) == Role::pawn) uncover_en_passant(next, square, man);
      }
    }
  }
}

void EndingFinder::uncover(const Sketch& sketch, int checker, int man) {
  for (const int role : Bits(roles_of(man))) {
    // On these squares it would itself give check before the last move.
    const Bitboard checks = attacks_of(static_cast<Role>(role), cast_.colors[mated], king_, 0);
    for (const int from : Bits(between(checker, king_) & ~checks & squares_for(sketch, man, role)))
      uncover_from(sketch, checker, man, spot_of(static_cast<Role>(role), from));
  }
}

void EndingFinder::uncover_from(const Sketch& sketch, int checker, int man, Spot from) {
  const Role role = role_at(from);
  const int square = square_at(from);
  const Color color = cast_.colors[mating];
  Bitboard targets = attacks_of(role, color, square, sketch.settled);
  if (role == Role::pawn) targets |= pushes_of_pawns(color, bit(square), sketch.settled);
  if (role == Role::king) targets &= ~king_attacks(king_);
  for (const int to : Bits(targets & ~sketch.settled & ~between(checker, king_))) {
    const bool promotes = role == Role::pawn && has_bit(back_ranks, to);
    const std::uint64_t roles = promotes ? later_roles(role) ^ bit(slot(role)) : bit(slot(role));
    for (const int final_role : Bits(roles)) {
      Sketch next = sketch;
      if (sketcher_.settle(next, man, spot_of(static_cast<Role>(final_role), to), from,
                           fate::stands_on(from), 1))
        end_with(next, checker, to, between(square, to), false);
    }
  }
}

/// For a line through the pawn that is taken. One through the captor's square is an ordinary case.
void EndingFinder::uncover_en_passant(const Sketch& sketch, int checker, int man) {
  const Color color = cast_.colors[mating];
  const int step = pawn_step(color);
  for (const int victim : Bits(between(checker, king_) & rank_squares(own_rank(color, 4)))) {
    const int to = victim + step;
    const bool has_victim =
        cast_.start.en_passant == to ||
        has_bit(cast_.start.pawns & men_of(cast_.start, opponent(color)), to + step);
    if (!has_victim || has_bit(sketch.settled, to)) continue;
    const Spot spot = spot_of(Role::pawn, to);
    Sketch next = sketch;
    if (sketcher_.settle(next, man, spot, spot, fate::arrives_on(spot), 0))
      end_with(next, checker, to, 0, true);
  }
}

}  // namespace mansuba::help
