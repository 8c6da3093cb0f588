#include "help/travel.hpp"

#include <algorithm>

namespace mansuba::help {

using namespace chess;

int Travel::most_captures(Side side) const {
  const int victims = Portable::count(cast_.men[other(side)]) - 1;
  // A mate needs one man left to give the check.
  const bool keeps_one = side == mated && cast_.stipulation.goal == problem::Goal::mate;
  // A pawn makes six moves at most.
  return std::clamp(victims - (keeps_one ? 1 : 0), 0, 6);
}

/// Where castling takes a rook on `from`, or its own square.
int Travel::castling_step(Side side, Spot from) const {
  for (const int right : Bits(cast_.castling_of(side))) {
    if (from == spot_of(Role::rook, castlings[right].rook_from)) return castlings[right].rook_to;
  }
  return square_at(from);
}

Travel::Reached Travel::after_one_move(Side side, const Reached& from, Bitboard pawn_files) const {
  const Color color = cast_.colors[side];
  Reached next{};
  for (const Role role : {Role::knight, Role::bishop, Role::rook, Role::queen, Role::king}) {
    for (const int square : Bits(from[slot(role)]))
      next[slot(role)] |= attacks_of(role, color, square, 0);
  }
  const Bitboard pawns = from[slot(Role::pawn)];
  const Bitboard advanced =
      (pushes_of_pawns(color, pawns, 0) | attacks_of_pawns(color, pawns)) & pawn_files;
  next[slot(Role::pawn)] = advanced & ~back_ranks;
  for (const Role role : promotion_roles) next[slot(role)] |= advanced & back_ranks;
  for (const int right : Bits(cast_.castling_of(side))) {
    if (has_bit(from[slot(Role::king)], castlings[right].king_from))
      next[slot(Role::king)] |= bit(castlings[right].king_to);
  }
  return next;
}

Travel::Arrivals Travel::arrivals(Side side, Spot from, int captures) const {
  Bitboard pawn_files = 0;
  for (int file = 0; file < 8; ++file) {
    if (std::abs(file - file_of(square_at(from))) <= captures) pawn_files |= file_squares(file);
  }
  Arrivals arrivals;
  arrivals.fill(never);
  Reached seen{};
  Reached newest{};
  newest[slot(role_at(from))] = bit(square_at(from)) | bit(castling_step(side, from));
  for (std::uint8_t moves = 0; newest != Reached{}; ++moves) {
    for (std::size_t role = 0; role < seen.size(); ++role) {
      newest[role] &= ~seen[role];
      seen[role] |= newest[role];
      for (const int square : Bits(newest[role])) arrivals[64 * role + square] = moves;
    }
    newest = after_one_move(side, newest, pawn_files);
  }
  return arrivals;
}

std::unique_ptr<Travel::Needs> Travel::find_needs(Side side, Spot from) const {
  auto row = std::make_unique<Needs>();
  Needs& needs = *row;
  needs.fill(never);
  const bool is_taken = role_at(from) == Role::none;
  // Castling is counted as the king's move, so a rook that can castle may leave its square at no
  // cost.
  const std::uint8_t first_step = castling_step(side, from) == square_at(from) ? 1 : 0;
  if (is_taken) {
    needs[fate::taken_on(square_at(from))] = 0;
  } else {
    const Arrivals moves = arrivals(side, from, most_captures(side));
    std::copy(moves.begin(), moves.end(), needs.begin() + fate::stands_on(0));
    std::copy(moves.begin(), moves.end(), needs.begin() + fate::arrives_on(0));
    // To arrive where it stands, a piece must go and come back.
    needs[fate::arrives_on(from)] = role_at(from) == Role::pawn ? never : first_step + 1;
    for (const int role : Bits(later_roles(role_at(from)))) {
      for (int square = 0; square < 64; ++square) {
        std::uint8_t& need = needs[fate::taken_on(square)];
        need = std::min(need, moves[64 * role + square]);
      }
    }
  }
  for (const int man : Bits(cast_.men[side])) {
    std::uint8_t need = from == cast_.homes[man] ? first_step : 0;
    if (from == spot_of(Role::none, cast_.home_square(man))) need = never;
    needs[fate::leaves(man)] = needs[fate::taken_away(man)] = need;
  }
  needs[fate::any] = 0;
  return row;
}

void Travel::find_within(Spot spot) {
  Bitboard newest = bit(square_at(spot));
  Bitboard seen = 0;
  for (Bitboard& squares : within_[spot]) {
    squares = seen |= newest;
    for (const int square : Bits(newest))
      newest |= attacks_of(role_at(spot), Color::white, square, 0);
    newest &= ~seen;
  }
}

bool Travel::can_take(Side side, Spot from, int square, Fate fate, int slack) {
  if (role_at(from) == Role::none) return false;
  const Needs& direct = needs(side, from);
  const int moves = direct[fate] + slack;
  if (direct[fate::taken_on(square)] > moves) return false;
  if (!fate::has_destination(fate)) return true;
  for (const int role : Bits(later_roles(role_at(from)))) {
    const Spot stop = spot_of(static_cast<Role>(role), square);
    if (direct[stop] <= moves && direct[stop] + needs(side, stop)[fate] <= moves) return true;
  }
  return false;
}

/// A man's last move ends on its destination, and can take nobody elsewhere.
int Travel::moves_free_to_take(const Finale& finale, Bitboard squares, Side side,
                               const Spots& spots, int slack) {
  int moves = slack;
  for (const int man : Bits(finale.involved & cast_.men[side])) {
    const Fate fate = finale.fates[man];
    const int need = needs(side, spots[man])[fate];
    moves += need;
    if (need > 0 && fate::has_destination(fate) &&
        !has_bit(squares, square_at(fate::destination(fate))))
      --moves;
  }
  return moves;
}

bool Travel::has_captors(const Finale& finale, Men victims, Side side, const Spots& spots,
                         int slack) {
  Bitboard squares = 0;
  for (const int victim : Bits(victims)) squares |= bit(fate::capture_square(finale.fates[victim]));
  const int count = Portable::count(victims);
  // Counting the moves is slow, and seldom decides for few victims.
  if (count > std::max(slack, 1) && count > moves_free_to_take(finale, squares, side, spots, slack))
    return false;
  for (const int square : Bits(squares)) {
    Men captors = cast_.men[side];
    for (const int man : Bits(captors)) {
      if (can_take(side, spots[man], square, finale.fates[man], slack)) break;
      captors ^= bit(man);
    }
    if (captors == 0) return false;
  }
  return true;
}

}  // namespace mansuba::help
