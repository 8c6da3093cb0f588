#include "retro/fate.hpp"

#include <algorithm>
#include <utility>

namespace mansuba::retro {

using namespace chess;

namespace {

/// Of a pawn's way, whose last move is a capture or else may be any.
Cost pawn_leg(Color color, int from, int to, bool ends_in_capture, Terrain& terrain) {
  int open = ends_in_capture ? impossible : terrain.captures(color, from, to);
  for (const int before : Bits(ends_in_capture ? pawn_attacks(opponent(color), to) : 0))
    open = std::min(open, terrain.captures(color, from, before));
  if (open == impossible) return {impossible};
  const int ranks = std::abs(rank_of(to) - rank_of(from));
  const bool may_jump =
      rank_of(from) == own_rank(color, 1) && ranks - open - (ends_in_capture ? 1 : 0) >= 2;
  return {ranks - (may_jump ? 1 : 0), open};
}

}  // namespace

void Fate::add_victim(Man victim, int place, bool as_pawn) {
  for (int later = captures++; later > place; --later) victims[later] = victims[later - 1];
  victims[place] = static_cast<std::uint8_t>(victim);
  pawn_captures += as_pawn ? 1 : 0;
}

void Fate::remove_victim(int place, bool as_pawn) {
  for (--captures; place < captures; ++place) victims[place] = victims[place + 1];
  pawn_captures -= as_pawn ? 1 : 0;
}

bool Strategy::is_open() const {
  return std::any_of(fates.begin(), fates.end(),
                     [](const Fate& fate) { return fate.end == Fate::nowhere; });
}

Cost cost_of(const Strategy& strategy, Man man, Terrain& terrain) {
  const Fate& fate = strategy.fates[man];
  Piece piece{first_role(man), color_of(man)};
  int square = home_of(man);
  Cost cost;
  if (piece.role == Role::pawn) {
    for (int place = 0; place < fate.pawn_captures; ++place) {
      const int to = strategy.capture_square(fate.victims[place]);
      cost += pawn_leg(piece.color, std::exchange(square, to), to, true, terrain);
    }
    const int last = fate.promotion == Role::none ? fate.end : fate.promotion_square;
    if (last != Fate::nowhere) cost += pawn_leg(piece.color, square, last, false, terrain);
    if (fate.promotion == Role::none) return cost;
    piece.role = fate.promotion;
    square = last;
  } else if (fate.castling >= 0) {
    const Castling& castling = castlings[fate.castling];
    cost.moves = piece.role == Role::king ? 1 : 0;
    square = piece.role == Role::king ? castling.king_to : castling.rook_to;
  }
  for (int place = fate.pawn_captures; place < fate.captures; ++place) {
    const int to = strategy.capture_square(fate.victims[place]);
    // To capture where he stands, he must first leave.
    cost.moves += to == square ? 2 : terrain.distance(piece, square, to);
    square = to;
  }
  if (fate.end != Fate::nowhere) cost.moves += terrain.distance(piece, square, fate.end);
  return cost;
}

}  // namespace mansuba::retro
