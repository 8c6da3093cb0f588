#include "fairy/gait.hpp"

#include <algorithm>
#include <limits>

#include "mansuba/error.hpp"

namespace mansuba::fairy {
namespace {

/// Adds its route from each square of `starts` on which it fits.
void add_routes(const Way& way, Color side, Bitboard starts, std::vector<Route>& routes) {
  const int forward = side == Color::white ? 1 : -1;
  Offset low;
  Offset high;
  const auto include = [&](Offset at) {
    low = {std::min(low.files, at.files), std::min(low.ranks, forward * at.ranks)};
    high = {std::max(high.files, at.files), std::max(high.ranks, forward * at.ranks)};
  };
  include(way.to);
  include(way.victim);
  std::for_each(way.empty.begin(), way.empty.end(), include);
  std::for_each(way.hurdles.begin(), way.hurdles.end(), include);
  if (high.files - low.files > 7 || high.ranks - low.ranks > 7) return;
  // It is laid in the corner a1 first, and then shifted.
  const auto square_at = [&](Offset at) {
    return 8 * (forward * at.ranks - low.ranks) + at.files - low.files;
  };
  Bitboard hurdles = 0;
  Bitboard empty = 0;
  for (const Offset at : way.hurdles) hurdles |= bit(square_at(at));
  for (const Offset at : way.empty) empty |= bit(square_at(at));
  for (int rank = 0; rank + high.ranks - low.ranks < 8; ++rank) {
    for (int file = 0; file + high.files - low.files < 8; ++file) {
      const int shift = 8 * rank + file;
      const auto shifted = [&](Offset at) { return static_cast<Square>(square_at(at) + shift); };
      if (has_bit(starts, shifted({})))
        routes.push_back({(hurdles | empty) << shift, hurdles << shift, shifted({}),
                          shifted(way.to), shifted(way.victim), way.moves, way.captures});
    }
  }
}

}  // namespace

std::vector<Route> routes_of(std::span<const Way> ways, Color side, bool steps_from_first_rank) {
  const auto rank = [side](int own) { return chess::rank_squares(chess::own_rank(side, own)); };
  const Bitboard first_rank = steps_from_first_rank ? rank(0) : 0;
  std::vector<Route> routes;
  for (const Way& way : ways) {
    add_routes(way, side, way.is_pawn_step ? ~rank(0) | first_rank : chess::all_squares, routes);
    if (!way.is_pawn_step || !way.moves) continue;
    add_routes({.to = 2 * way.to, .empty = {way.to}, .captures = false}, side, rank(1) | first_rank,
               routes);
    add_routes({.to = 3 * way.to, .empty = {way.to, 2 * way.to}, .captures = false}, side,
               first_rank, routes);
  }
  return routes;
}

Gait::Gait(const std::vector<Route>& routes) : routes_(routes.size()) {
  if (routes.size() > std::numeric_limits<std::uint16_t>::max())
    throw InputError(ErrorCode::out_of_range, "an own man has too many ways to move");
  const auto place_of = [this](const Route& route) -> std::uint16_t& {
    return starts_[route.from][route.captures ? route.victim : 64];
  };
  // A counting sort, which leaves each count as the start of its run.
  for (const Route& route : routes) ++place_of(route);
  std::uint16_t end = 0;
  for (auto& row : starts_) {
    for (std::uint16_t& count : row) count = end += count;
  }
  for (const Route& route : routes) {
    routes_[--place_of(route)] = route;
    Scope& scope = scopes_[route.from];
    scope.span |= route.span;
    scope.reach |= bit(route.to);
    const Bitboard leap = route.span == 0 && route.moves ? bit(route.to) : 0;
    scope.leaps |= leap;
    if (!route.captures) continue;
    scope.full_leaps |= leap;
    scope.range |= bit(route.victim);
    scopes_[route.victim].sources |= bit(route.from);
    lands_apart_ |= route.victim != route.to;
  }
}

}  // namespace mansuba::fairy
