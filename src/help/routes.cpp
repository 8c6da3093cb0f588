#include "help/routes.hpp"

#include "chess/attacks.hpp"

namespace mansuba::help {

using namespace chess;

namespace {

/// Castling moves two men in one move, which the counts of moves below do not allow for. So they
/// are not applied to a side that may castle.
bool may_castle(const Cast& cast, Side side) { return cast.castling_of(side) != 0; }

}  // namespace

/// A man that uncovers the mate from its home counts too, since every route ends before it moves.
Bitboard Routes::still_men(const Sketch& sketch, Side side) const {
  const Finale& finale = sketch.finale;
  const bool can_return = finale.slack[side] >= 2 || may_castle(cast_, side);
  Bitboard squares = men_of(cast_.start, cast_.colors[side]);
  for (const int man : Bits(finale.involved & cast_.men[side])) {
    if (finale.fates[man] != fate::stands_on(cast_.homes[man]))
      squares ^= bit(cast_.home_square(man));
  }
  return can_return ? squares & cast_.start.pawns : squares;
}

/// Where a man of `side` can be taken. En passant, that is the square which the pawn passed over.
Bitboard Routes::victims_squares(const Sketch& sketch, Side side) const {
  const Finale& finale = sketch.finale;
  Bitboard squares = cast_.start.en_passant != 0 ? bit(cast_.start.en_passant) : 0;
  for (const int man :
       Bits((sketch.open | finale.taken) & cast_.men[side] & ~bit(cast_.kings[side]))) {
    const Fate fate = finale.fates[man];
    if (const int square = fate::capture_square(fate); square >= 0) {
      squares |= bit(square);
      if (!has_bit(finale.awaiting_captor, man))
        squares |= forward(cast_.colors[other(side)], bit(square));
    } else {
      squares |= sketcher_.reach(man, finale.slack[side] + (fate == fate::any ? 0 : 1));
    }
  }
  return squares;
}

std::optional<Bitboard> Routes::find_obstacles(const Sketch& sketch) {
  const Finale& finale = sketch.finale;
  const std::array still{still_men(sketch, mating), still_men(sketch, mated)};
  walls_ = still[mating] | still[mated];
  for (const Side side : {mated, mating}) {
    if (may_castle(cast_, side)) continue;
    side_ = side;
    prey_ = still[other(side)] & ~sketch.settled & ~cast_.start.kings;
    std::optional<Bitboard> captures;
    for (const int man : Bits(finale.involved & cast_.men[side])) {
      const Spot home = cast_.homes[man];
      const Fate fate = finale.fates[man];
      const int need = travel_.needs(side, home)[fate];
      if (need == 0) continue;
      if (role_at(home) == Role::pawn) {
        if (!captures) captures = victims_squares(sketch, other(side));
        captures_ = *captures;
      }
      obstacles_ = 0;
      goal_ = fate::destination(fate);
      const int moves = need + finale.slack[side];
      const bool only_leaves =
          !fate::has_destination(fate) || goal_ == home || moves > Travel::farthest;
      if (!only_leaves) std::fill_n(seen_.begin(), moves + 1, std::array<Bitboard, 2>{});
      if (!(only_leaves ? can_leave(man) : has_route(home, moves))) return obstacles_;
    }
  }
  return std::nullopt;
}

bool Routes::has_route(Spot from, int moves) {
  if (from == goal_) return true;
  const Role role = role_at(from);
  const int square = square_at(from);
  Bitboard& seen = seen_[moves][role == Role::pawn ? 0 : 1];
  if (moves == 0 || has_bit(seen, square)) return false;
  seen |= bit(square);
  if (role == Role::pawn) return has_pawn_route(square, moves);
  const Color color = cast_.colors[side_];
  const Bitboard useful = travel_.within(goal_, moves - 1) & travel_.within(from, 1) & ~bit(square);
  const Bitboard attacks = attacks_of(role, color, square, walls_);
  const Bitboard open = attacks & (~walls_ | prey_);
  if (role != Role::king && has_bit(open, square_at(goal_))) return true;
  for (const int to : Bits(useful & open)) {
    if (role == Role::king && is_guarded(to)) continue;
    if (has_route(spot_of(role, to), moves - 1)) return true;
  }
  for (const int to : Bits(useful & ~open))
    obstacles_ |= (between(square, to) | bit(to)) & attacks & walls_;
  return false;
}

/// Whether a still enemy attacks the square with nothing between. Then the king cannot go there.
bool Routes::is_guarded(int square) {
  const Bitboard guards =
      attackers_of<Portable>(cast_.start, square, cast_.colors[other(side_)], all_squares) & walls_;
  // All the guards would have to go, so it is enough to branch on one.
  obstacles_ |= guards & -guards;
  return guards != 0;
}

/// Whether a man that has to leave home has any move.
bool Routes::can_leave(int man) {
  const Role role = role_at(cast_.homes[man]);
  const int home = cast_.home_square(man);
  const Color color = cast_.colors[side_];
  if (role == Role::pawn && (pawn_attacks(color, home) & captures_) != 0) return true;
  const Bitboard steps =
      role == Role::pawn ? forward(color, bit(home)) : attacks_of(role, color, home, all_squares);
  const Bitboard open = steps & (~walls_ | (role == Role::pawn ? 0 : prey_));
  obstacles_ |= steps & ~open;
  for (const int to : Bits(open)) {
    if (role != Role::king || !is_guarded(to)) return true;
  }
  return false;
}

bool Routes::has_pawn_route(int from, int moves) {
  const Color color = cast_.colors[side_];
  const Bitboard diagonals = pawn_attacks(color, from) & captures_;
  const Bitboard open = pushes_of_pawns(color, bit(from), walls_) | diagonals;
  for (const int to : Bits(pushes_of_pawns(color, bit(from), 0) | diagonals)) {
    const Spot next = spot_of(has_bit(back_ranks, to) ? role_at(goal_) : Role::pawn, to);
    if (next == spot_of(Role::pawn, to) && has_bit(back_ranks, to)) continue;
    if (travel_.needs(side_, next)[fate::stands_on(goal_)] >= moves) continue;
    if (!has_bit(open, to)) {
      obstacles_ |= (between(from, to) | bit(to)) & walls_;
    } else if (has_route(next, moves - 1)) {
      return true;
    }
  }
  return false;
}

}  // namespace mansuba::help
