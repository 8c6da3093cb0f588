#include "help/sketch.hpp"

namespace mansuba::help {

using namespace chess;

Sketcher::Sketcher(const Cast& cast, Travel& travel) : cast_(cast), travel_(travel) {
  nearest_blocker_.fill(Travel::never);
  for (const int man : Bits(cast.men[mating] | cast.men[mated])) {
    const Side side = cast.side_of(man);
    const Spot home = cast.homes[man];
    Range& range = ranges_[man];
    range.needs = &travel.needs(side, home);
    range.first_step = (*range.needs)[fate::leaves(man)];
    const int most_moves = cast.moves_in(cast.stipulation.plies)[side];
    const bool can_block = side == mated && man != cast.kings[mated];
    for (const int role : Bits(later_roles(role_at(home)))) {
      auto& within = range.within[role];
      for (int square = 0; square < 64; ++square) {
        const std::uint8_t moves = (*range.needs)[spot_of(static_cast<Role>(role), square)];
        if (moves > most_moves) continue;
        within[std::min<int>(moves, Travel::farthest)] |= bit(square);
        range.guards[std::min<int>(moves, Travel::farthest)] |=
            attacks_of(static_cast<Role>(role), cast.colors[side], square, 0);
        arrivals_[side][square].push_back(
            {moves, static_cast<std::uint8_t>(man), static_cast<std::uint8_t>(role)});
        if (can_block) nearest_blocker_[square] = std::min(nearest_blocker_[square], moves);
      }
      for (std::size_t moves = 1; moves < within.size(); ++moves)
        within[moves] |= within[moves - 1];
      for (std::size_t moves = 0; moves < within.size(); ++moves)
        range.within[any_role][moves] |= within[moves];
    }
    for (std::size_t moves = 1; moves < range.guards.size(); ++moves)
      range.guards[moves] |= range.guards[moves - 1];
    if (role_at(home) != Role::pawn) continue;
    range.moves_to_promote = std::min(7 - own_rank(cast.colors[side], rank_of(square_at(home))), 5);
    for (int captures = 0; captures <= travel.most_captures(side); ++captures)
      range.by_captures.push_back(travel.arrivals(side, home, captures));
  }
  for (auto& side : arrivals_) {
    for (std::vector<Arrival>& arrivals : side)
      std::sort(arrivals.begin(), arrivals.end(), [](Arrival a, Arrival b) {
        return std::tie(a.moves, a.man, a.role) < std::tie(b.moves, b.man, b.role);
      });
  }
}

Sketch Sketcher::blank(int plies) const {
  Sketch sketch{.board = cast_.start, .finale = {}, .open = cast_.men[mating] | cast_.men[mated]};
  sketch.board.turn = cast_.colors[mated];
  sketch.board.castling = 0;
  sketch.board.en_passant = 0;
  for (const Side side : {mating, mated}) {
    const std::int16_t moves = narrow(cast_.moves_in(plies)[side]);
    sketch.moves[side] = sketch.finale.slack[side] = sketch.captures[side] = moves;
    sketch.prey[side] = narrow(Portable::count(cast_.men[side]) - 1);
  }
  return sketch;
}

bool Sketcher::send_away(Sketch& sketch, int man) const {
  const Side side = cast_.side_of(man);
  sketch.evicted ^= bit(man);
  sketch.leavers |= bit(man);
  sketch.owed[side] = narrow(sketch.owed[side] + ranges_[man].first_step);
  set_fate(sketch, man, fate::leaves(man));
  return sketch.owed[side] <= sketch.moves[side];
}

bool Sketcher::take(Sketch& sketch, int man, Fate fate, int cost) const {
  const Side side = cast_.side_of(man);
  if (man == cast_.kings[side] || --sketch.captures[other(side)] < 0) return false;
  close(sketch, man, fate, cost, 0);
  sketch.finale.taken |= bit(man);
  return sketch.promised_moves <= sketch.moves[mated];
}

bool Sketcher::take_on(Sketch& sketch, int man, int square, int last_square) const {
  const Fate fate = fate::taken_on(square);
  const int cost = (*ranges_[man].needs)[fate];
  if (cost > moves_for(sketch, man) || !take(sketch, man, fate, cost)) return false;
  const Side captors = other(cast_.side_of(man));
  // Two captures are not checked for a man that can make them: the last move, which a fate may
  // leave out, and en passant, where the captor lands on another square.
  if (square == last_square || may_fall_en_passant(man, square)) return true;
  sketch.finale.awaiting_captor |= bit(man);
  return travel_.has_captors(sketch.finale, bit(man), captors, cast_.homes,
                             sketch.finale.slack[captors]);
}

bool Sketcher::may_fall_en_passant(int man, int square) const {
  const Color color = cast_.colors[cast_.side_of(man)];
  const int home = cast_.home_square(man);
  const Board& start = cast_.start;
  if (!has_bit(start.pawns, home) || (start.pawns & ~men_of(start, color)) == 0) return false;
  return square == home
             ? start.en_passant != 0 && start.en_passant == home - pawn_step(color)
             : rank_of(home) == own_rank(color, 1) && square == home + 2 * pawn_step(color);
}

bool Sketcher::take_away(Sketch& sketch, int man) const {
  return take(sketch, man, fate::taken_away(man), ranges_[man].first_step);
}

bool Sketcher::has_captors(const Sketch& sketch) const {
  const Finale& finale = sketch.finale;
  const auto can_take = [&](Side side) {
    return travel_.has_captors(finale, finale.awaiting_captor & cast_.men[other(side)], side,
                               cast_.homes, finale.slack[side]);
  };
  return finale.awaiting_captor == 0 || (can_take(mating) && can_take(mated));
}

}  // namespace mansuba::help
