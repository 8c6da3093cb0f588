#include "help/blockers.hpp"

#include "chess/cpu.hpp"

namespace mansuba::help {

using namespace chess;

std::unique_ptr<Blockers::Routes> Blockers::find_routes(Role role, int from) const {
  auto routes = std::make_unique<Routes>();
  routes->moves.fill(Travel::never);
  for (const auto& arrivals : travel_.arrivals(role, from)) {
    for (int square = 0; square < 64; ++square)
      routes->moves[square] = std::min(routes->moves[square], arrivals[square]);
  }
  for (int square = 0; square < 64; ++square) {
    for (int moves = routes->moves[square]; moves <= farthest; ++moves)
      routes->within[moves] |= bit(square);
  }
  return routes;
}

void Blockers::list_men() {
  count_ = 0;
  std::array<std::uint8_t, 64> nearest;
  nearest.fill(Travel::never);
  for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
    for (const int from : Bits(men_with_role(*board_, role) & men_of(*board_, travel_.color()))) {
      const Routes& routes = routes_from(role, from);
      men_[count_++] = &routes;
      for (int square = 0; square < 64; ++square)
        nearest[square] = std::min(nearest[square], routes.moves[square]);
    }
  }
  nearest_ = nearest;
}

bool Blockers::can_block(Bitboard flights, int moves) {
  if (flights == 0) return true;
  // Each flight that is not blocked yet takes a move, but for one that castling fills.
  const int free_blocks = board_->castling != 0 ? 1 : 0;
  const Bitboard standing = men_of(*board_, travel_.color()) & ~board_->kings;
  if (Portable::count(flights & ~standing) > moves + free_blocks) return false;
  if (count_ == unlisted) list_men();
  for (const int flight : Bits(flights)) moves -= nearest_[flight];
  assignments_left_ = 200;
  return moves >= 0 && can_assign(flights, 0, moves);
}

bool Blockers::can_assign(Bitboard flights, Bitboard busy, int spare_moves) {
  // Giving up says yes, which prunes nothing.
  if (flights == 0 || --assignments_left_ < 0) return true;
  const int flight = lowest_bit(flights);
  for (int man = 0; man < static_cast<int>(count_); ++man) {
    const int detour = men_[man]->moves[flight] - nearest_[flight];
    if (detour <= spare_moves && !has_bit(busy, man) &&
        can_assign(flights ^ bit(flight), busy | bit(man), spare_moves - detour))
      return true;
  }
  return false;
}

}  // namespace mansuba::help
