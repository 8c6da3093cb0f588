#include "retro/routes.hpp"

#include <algorithm>

namespace mansuba::retro {

using namespace chess;

/// Lays out one man's stations and links, as far as the terrain lets him afford them.
class Surveyor {
 public:
  Surveyor(Routes& routes, const Strategy& strategy, Terrain& terrain)
      : routes_(routes), strategy_(strategy), terrain_(terrain) {}

  /// `most` is how many moves he may make.
  bool survey(Man man, int most) {
    man_ = man;
    most_ = most;
    const Fate& fate = strategy_.fates[man];
    auto& stations = routes_.stations_;
    if (fate.end == Fate::nowhere) {
      routes_.starts_[man] = routes_.ends_[man] = static_cast<StationId>(stations.size());
      stations.push_back({static_cast<std::uint8_t>(man), Station::taken, first_role(man), 0});
      return true;
    }
    plan_legs();
    routes_.legs_[man] = static_cast<std::uint8_t>(leg_count_);
    routes_.starts_[man] = station(0, home_of(man), 0);
    if (is_castling_rook()) station(1, castlings[fate.castling].rook_to, 0);
    for (std::size_t id = routes_.starts_[man]; id < stations.size(); ++id)
      add_links(static_cast<StationId>(id));
    const int last = leg_count_ - 1;
    if (!has_bit(made_[last], fate.end)) return false;
    last_squares_[man] = routes_.ends_[man] = ids_[last][fate.end];
    if (!fate.is_taken) return true;
    routes_.ends_[man] = static_cast<StationId>(stations.size());
    stations.push_back(stations[last_squares_[man]]);
    stations.back().square = Station::taken;
    return true;
  }

  /// Once all men are surveyed.
  void join_partners() {
    for (const auto& [index, partner] : partners_) {
      Link& link = routes_.links_[index];
      const bool castles = color_of(partner) == color_of(routes_.stations_[link.from].man);
      link.partner_from = castles ? routes_.starts_[partner] : last_squares_[partner];
      link.partner_to = castles ? link.partner_from + 1 : routes_.ends_[partner];
    }
  }

 private:
  /// A stretch that ends in a capture, a promotion or castling, or where the fate does.
  struct Leg {
    Role role;
    int square;
    Man victim = -1;
    /// At least, for the later legs.
    int moves_after = 0;
  };
  static constexpr int most_legs = men_of_a_side + 1;

  [[nodiscard]] const Fate& fate() const { return strategy_.fates[man_]; }
  [[nodiscard]] bool is_castling_rook() const {
    return fate().castling >= 0 && first_role(man_) == Role::rook;
  }

  void plan_legs() {
    leg_count_ = 0;
    Role role = first_role(man_);
    const auto add = [&](int square, Man victim) {
      made_[leg_count_] = 0;
      legs_[leg_count_++] = {role, square, victim};
    };
    const auto add_captures = [&](int from, int to) {
      for (int place = from; place < to; ++place)
        add(strategy_.capture_square(fate().victims[place]), fate().victims[place]);
    };
    if (fate().castling >= 0) {
      const Castling& castling = castlings[fate().castling];
      add(role == Role::king ? castling.king_to : castling.rook_to, -1);
    }
    add_captures(0, fate().pawn_captures);
    if (fate().promotion != Role::none) {
      if (leg_count_ == 0 || legs_[leg_count_ - 1].square != fate().promotion_square)
        add(fate().promotion_square, -1);
      role = fate().promotion;
    }
    add_captures(fate().pawn_captures, fate().captures);
    add(fate().end, -1);
    for (int leg = leg_count_ - 1; leg > 0; --leg)
      legs_[leg - 1].moves_after = least_moves(leg, legs_[leg - 1].square);
  }

  int least_moves(int index, int square) {
    const Leg& leg = legs_[index];
    if (leg.role == Role::pawn)
      return leg.moves_after + std::max(std::abs(rank_of(leg.square) - rank_of(square)) - 1, 0);
    // Distances are the same both ways, so a leg needs just one row of the table.
    return leg.moves_after + terrain_.distance({leg.role, color_of(man_)}, leg.square, square);
  }

  StationId station(int leg, int square, int since) {
    if (has_bit(made_[leg], square)) return ids_[leg][square];
    made_[leg] |= bit(square);
    routes_.stations_.push_back({static_cast<std::uint8_t>(man_), static_cast<std::uint8_t>(square),
                                 legs_[leg].role, static_cast<std::uint8_t>(leg),
                                 static_cast<std::uint8_t>(since)});
    return ids_[leg][square] = static_cast<StationId>(routes_.stations_.size() - 1);
  }

  void add_link(StationId id, int leg, int to, Bitboard path, Man partner = -1) {
    const Station from = routes_.stations_[id];
    if (from.since + 1 + least_moves(leg, to) > most_) return;
    const Role promotion = legs_[leg].role == from.role ? Role::none : legs_[leg].role;
    if (partner >= 0) partners_.emplace_back(routes_.links_.size(), partner);
    routes_.links_.push_back({.path = path,
                              .from = id,
                              .to = station(leg, to, from.since + 1),
                              .move = make_move(from.square, to, promotion)});
  }

  void add_links(StationId id) {
    const Station from = routes_.stations_[id];
    const Leg& leg = legs_[from.leg];
    if (has_bit(terrain_.walls(), from.square)) return;
    if (fate().castling >= 0 && from.leg == 0) {
      const int corner = castlings[fate().castling].rook_from;
      const Man rook = man_ + corner - from.square;
      if (is_castling_rook()) return;
      add_link(id, 1, leg.square, between(from.square, corner),
               strategy_.fates[rook].end == Fate::nowhere ? -1 : rook);
      return;
    }
    const Color color = color_of(man_);
    const bool is_pawn = from.role == Role::pawn;
    const Bitboard aside =
        routes_.is_open_ ? pawn_attacks(color, from.square) & ~terrain_.walls() : 0;
    const Bitboard steps = is_pawn
                               ? pushes_of_pawns(color, bit(from.square), terrain_.walls()) | aside
                               : terrain_.steps(from.piece(), from.square);
    for (const int to : Bits(steps)) {
      const bool promotes = is_pawn && has_bit(back_ranks, to);
      const bool needs_jump = fate().is_taken_en_passant && to != fate().end;
      if (needs_jump || (promotes && (to != leg.square || leg.victim >= 0))) continue;
      add_link(id, from.leg + (promotes ? 1 : 0), to, between(from.square, to) | bit(to));
    }
    if (leg.victim < 0 || !has_bit(is_pawn ? pawn_attacks(color, from.square) : steps, leg.square))
      return;
    const Bitboard passed = strategy_.fates[leg.victim].is_taken_en_passant ? bit(leg.square) : 0;
    add_link(id, from.leg + 1, leg.square, between(from.square, leg.square) | passed, leg.victim);
  }

  Routes& routes_;
  const Strategy& strategy_;
  Terrain& terrain_;
  Man man_ = 0;
  int most_ = 0;
  int leg_count_ = 0;
  std::array<Leg, most_legs> legs_;
  std::array<Bitboard, most_legs> made_;
  std::array<std::array<StationId, 64>, most_legs> ids_;
  /// Where each man stands last.
  std::array<StationId, all_men> last_squares_;
  std::vector<std::pair<std::size_t, Man>> partners_;
};

bool Routes::build(const Strategy& strategy, BySide moves, Terrain& terrain, bool with_walls) {
  spare_ = moves_ = moves;
  with_walls_ = with_walls;
  is_open_ = strategy.is_open();
  stations_.clear();
  links_.clear();
  std::array<int, all_men> least{};
  for (Man man = 0; man < all_men; ++man) {
    spare_[side_of(man)] -= least[man] = cost_of(strategy, man, terrain).moves;
    if (strategy.fates[man].end == Fate::nowhere) moves_[side_of(man)] -= least[man];
  }
  Surveyor surveyor(*this, strategy, terrain);
  for (Man man = 0; man < all_men; ++man) {
    if (!surveyor.survey(man, least[man] + spare_[side_of(man)])) return false;
  }
  surveyor.join_partners();
  return tighten();
}

bool Routes::keep(const std::vector<bool>& is_kept) {
  std::size_t kept = 0;
  for (std::size_t index = 0; index < links_.size(); ++index) {
    if (is_kept[index]) links_[kept++] = links_[index];
  }
  links_.resize(kept);
  return tighten();
}

bool Routes::tighten() {
  do {
    measure();
    if (spare_[0] < 0 || spare_[1] < 0) return false;
  } while (drop_links());
  drop_stations();
  return true;
}

void Routes::measure() {
  for (Station& station : stations_) station.since = station.until = impossible;
  for (Man man = 0; man < all_men; ++man)
    stations_[starts_[man]].since = stations_[ends_[man]].until = 0;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    const auto lower = [&has_changed](std::uint8_t& known, int moves) {
      has_changed |= moves < known;
      known = static_cast<std::uint8_t>(std::min<int>(known, moves));
    };
    for (const Link& link : links_) {
      lower(stations_[link.to].since, stations_[link.from].since + 1);
      if (link.partner_to != no_station)
        lower(stations_[link.partner_to].since, stations_[link.partner_from].since);
    }
    for (auto link = links_.rbegin(); link != links_.rend(); ++link) {
      lower(stations_[link->from].until, stations_[link->to].until + 1);
      if (link->partner_to != no_station)
        lower(stations_[link->partner_from].until, stations_[link->partner_to].until);
    }
  }
  spare_ = moves_;
  for (Man man = 0; man < all_men; ++man) spare_[side_of(man)] -= stations_[starts_[man]].until;
}

/// A link goes if its man cannot afford it, even when all others take their shortest ways. A man
/// who is left without a link stands at home throughout, so he is one more wall.
bool Routes::drop_links() {
  std::array<int, all_men> most{};
  for (Man man = 0; man < all_men; ++man)
    most[man] = stations_[starts_[man]].until + spare_[side_of(man)];
  const std::size_t before = links_.size();
  Men movers = 0;
  std::erase_if(links_, [&](const Link& link) {
    const Station& from = stations_[link.from];
    const bool is_dear = from.since + 1 + stations_[link.to].until > most[from.man];
    movers |= is_dear ? 0 : 1U << from.man;
    return is_dear;
  });
  Bitboard walls = 0;
  std::array<Bitboard, 2> checks{};
  for (const Man man : Bits(with_walls_ ? ~movers : 0)) {
    if (starts_[man] != ends_[man] || stations_[starts_[man]].square == Station::taken) continue;
    walls |= bit(home_of(man));
    checks[1 - side_of(man)] |=
        attacks_of(stations_[starts_[man]].piece(), home_of(man), all_squares);
  }
  std::erase_if(links_, [&](const Link& link) {
    const Station& to = stations_[link.to];
    return (link.path & walls) != 0 ||
           (to.role == Role::king && has_bit(checks[side_of(to.man)], to.square));
  });
  return links_.size() != before;
}

void Routes::drop_stations() {
  std::vector<StationId> ids(stations_.size());
  StationId kept = 0;
  for (std::size_t id = 0; id < stations_.size(); ++id) {
    const Station station = stations_[id];
    if (id == starts_[station.man]) first_stations_[station.man] = kept;
    ids[id] = kept;
    if (station.since < impossible && station.until < impossible) stations_[kept++] = station;
  }
  stations_.resize(kept);
  first_stations_[all_men] = kept;
  mobile_men_ = 0;
  for (Man man = 0; man < all_men; ++man)
    mobile_men_ |= first_stations_[man + 1] > first_stations_[man] + 1 ? 1U << man : 0;
  for (auto* const all : {&starts_, &ends_}) {
    for (StationId& id : *all) id = ids[id];
  }
  first_links_.assign(kept + 1, 0);
  for (Link& link : links_) {
    for (StationId* const id : {&link.from, &link.to, &link.partner_from, &link.partner_to})
      *id = *id == no_station ? no_station : ids[*id];
    link.lost = 1 + stations_[link.to].until - stations_[link.from].until;
    ++first_links_[link.from + 1];
  }
  for (std::size_t id = 0; id < kept; ++id) first_links_[id + 1] += first_links_[id];
}

}  // namespace mansuba::retro
