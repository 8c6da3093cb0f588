#include "retro/sweep.hpp"

namespace mansuba::retro {

using namespace chess;

Sweep::Sweep(const Routes& routes, Care care, bool heeds_checks, search::NodeLimit& node_limit)
    : routes_(routes),
      stations_(routes.stations()),
      words_(PairTable::words_for(stations_.size())),
      care_(care),
      heeds_checks_(heeds_checks),
      node_limit_(node_limit),
      on_square_((Station::taken + 1) * words_),
      of_man_(all_men * words_),
      checks_(stations_.size()) {
  for (std::size_t id = 0; id < stations_.size(); ++id) {
    const Station& station = stations_[id];
    on_square_[station.square * words_ + id / 64] |= bit(static_cast<int>(id % 64));
    of_man_[station.man * words_ + id / 64] |= bit(static_cast<int>(id % 64));
  }
  if (!heeds_checks) return;
  for (const Color color : both_colors) find_checks(color);
}

void Sweep::find_checks(Color color) {
  const Man enemy = first_man(opponent(color));
  for (StationId id = routes_.first_station(enemy);
       id < routes_.first_station(enemy + men_of_a_side); ++id) {
    const Station& checker = stations_[id];
    if (checker.square == Station::taken) continue;
    // In an open strategy, a man who is off the board may be the shield.
    const Bitboard aims =
        attacks_of(checker.piece(), checker.square, routes_.is_open() ? all_squares : 0);
    for (StationId king = routes_.first_station(king_of(color));
         king < routes_.first_station(king_of(color) + 1); ++king) {
      if ((aims & stations_[king].place()) == 0) continue;
      checks_[king].push_back(id);
      if (checker.role != Role::king) checks_[id].push_back(king);
    }
  }
}

bool Sweep::run(Direction direction, BySide top, PairTable& table, const PairTable& opposite) {
  direction_ = direction;
  const bool is_forwards = direction == Direction::forwards;
  const std::span<const Link> links = routes_.links();
  made_.assign(links.size(), false);
  free_links_.clear();
  dear_links_.clear();
  for (std::uint32_t index = 0; index < links.size(); ++index) {
    const int side = side_of(stations_[links[index].from].man);
    const bool is_free = links[index].lost == 0 || top[side] < routes_.spare()[side];
    (is_free ? free_links_ : dear_links_).push_back(index);
  }
  if (!is_forwards) std::reverse(free_links_.begin(), free_links_.end());
  table.reset(stations_.size(), top, false);
  const auto& first = is_forwards ? routes_.starts() : routes_.ends();
  StationSet all;
  all.clear(words_);
  for (const StationId id : first) all.flip(id);
  target_ = table.level({0, 0});
  for (const StationId id : first) add_pairs(id, all);
  for (int white = 0; white <= top[0]; ++white) {
    for (int black = 0; black <= top[1]; ++black) fill_level({white, black}, table, opposite);
  }
  return table.holds_all(top, is_forwards ? routes_.ends() : routes_.starts());
}

void Sweep::fill_level(BySide level, PairTable& table, const PairTable& opposite) {
  const BySide spare = routes_.spare();
  const std::size_t size = stations_.size() * words_;
  node_limit_.tick(size / 16);
  target_ = table.level(level);
  ahead_ = opposite.level({spare[0] - level[0], spare[1] - level[1]});
  for (const BySide lower : {BySide{level[0] - 1, level[1]}, BySide{level[0], level[1] - 1}}) {
    if (lower[0] < 0 || lower[1] < 0) continue;
    const Row known = table.level(lower);
    for (std::size_t word = 0; word < size; ++word) target_[word] |= known[word];
  }
  for (const std::uint32_t index : dear_links_) {
    const Link& link = routes_.links()[index];
    BySide before = level;
    before[side_of(stations_[link.from].man)] -= link.lost;
    if (before[0] < 0 || before[1] < 0) continue;
    behind_ = table.level(before);
    make(index);
  }
  behind_ = target_;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const std::uint32_t index : free_links_) has_grown |= make(index);
  }
}

bool Sweep::make(std::size_t index) {
  const Link& link = routes_.links()[index];
  const Crossing crossing = direction_ == Direction::forwards
                                ? Crossing{link.from, link.to, link.partner_from, link.partner_to}
                                : Crossing{link.to, link.from, link.partner_to, link.partner_from};
  StationSet others;
  if (!find_bystanders(crossing, others)) return false;
  const Men in_the_way = clear_path(link, others);
  Men movers = 1U << stations_[link.from].man;
  if (link.partner_from != no_station) {
    movers |= 1U << stations_[link.partner_from].man;
  } else if (made_[index] && is_known(crossing.to, others)) {
    return false;
  }
  const auto narrow_by = [&](Men hindered) {
    return narrow(others, (care_ == Care::thorough ? routes_.mobile_men() : hindered) & ~movers);
  };
  if (!narrow_by(in_the_way)) return false;
  if (const Men in_check = heeds_checks_ ? avoid_checks(link, others) : 0;
      in_check != 0 && !narrow_by(in_check))
    return false;
  made_[index] = true;
  others.flip(crossing.to);
  if (link.partner_from == no_station) return add_pairs(crossing.to, others);
  others.flip(crossing.partner_to);
  const bool has_grown = add_pairs(crossing.to, others);
  return add_pairs(crossing.partner_to, others) || has_grown;
}

bool Sweep::find_bystanders(Crossing crossing, StationSet& others) const {
  const Row before = behind_ + crossing.from * words_;
  const Row after = ahead_ + crossing.to * words_;
  if (!holds(before, crossing.from) || !holds(after, crossing.to)) return false;
  node_limit_.tick(1);
  const Row own = of_man(stations_[crossing.from].man);
  for (std::size_t word = 0; word < words_; ++word)
    others[word] = before[word] & after[word] & ~own[word];
  if (crossing.partner_from == no_station) return true;
  const Row partner = of_man(stations_[crossing.partner_from].man);
  for (std::size_t word = 0; word < words_; ++word)
    others[word] &= behind_[crossing.partner_from * words_ + word] &
                    ahead_[crossing.partner_to * words_ + word] & ~partner[word];
  return holds(before, crossing.partner_from) && holds(after, crossing.partner_to);
}

Men Sweep::clear_path(const Link& link, StationSet& others) const {
  Men hindered = 0;
  for (const int square : Bits(link.path | bit(link.move.from) | bit(link.move.to))) {
    for (std::size_t word = 0; word < words_; ++word) {
      const std::uint64_t in_the_way = others[word] & on_square(square)[word];
      others[word] ^= in_the_way;
      if (care_ == Care::thorough) continue;
      for (const int index : Bits(in_the_way)) hindered |= 1U << stations_[64 * word + index].man;
    }
  }
  return hindered;
}

bool Sweep::is_known(StationId id, const StationSet& others) const {
  const Row known = target_ + id * words_;
  std::uint64_t fresh = 0;
  for (std::size_t word = 0; word < words_; ++word) fresh |= others[word] & ~known[word];
  return fresh == 0 && holds(known, id);
}

/// Each of the men must be somewhere. Says whether he can.
bool Sweep::narrow(StationSet& others, Men men) const {
  // A man with more stations than this to choose from hardly ever rules out another's.
  constexpr int few = 6;
  node_limit_.tick(Portable::count(men) / 2);
  for (const Man man : Bits(men)) {
    std::array<StationId, few + 1> ids;
    int count = 0;
    for (std::size_t word = routes_.first_station(man) / 64;
         64 * word < routes_.first_station(man + 1); ++word) {
      for (std::uint64_t left = others[word] & of_man(man)[word]; left != 0 && count <= few;
           left &= left - 1)
        ids[count++] = static_cast<StationId>(64 * word + lowest_bit(left));
    }
    if (count == 0) return false;
    if (count > few) continue;
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t allowed = 0;
      for (int index = 0; index < count; ++index) allowed |= beside(ids[index], word);
      others[word] &= allowed;
    }
  }
  return true;
}

bool Sweep::may_be_shielded(const StationSet& others, StationId king, StationId checker,
                            Bitboard held) const {
  const Bitboard line = between(stations_[king].square, stations_[checker].square);
  if ((line & held) != 0) return true;
  for (const int square : Bits(line)) {
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t shields = others[word] & on_square(square)[word];
      if (shields != 0 && others.has(king)) shields &= beside(king, word);
      if (shields != 0 && others.has(checker)) shields &= beside(checker, word);
      if (shields != 0) return true;
    }
  }
  return false;
}

StationId Sweep::only_station(Man man, const StationSet& others) const {
  StationId found = no_station;
  for (std::size_t word = routes_.first_station(man) / 64;
       64 * word < routes_.first_station(man + 1); ++word) {
    const std::uint64_t own = others[word] & of_man(man)[word];
    if (own == 0) continue;
    if (found != no_station || has_several(own)) return no_station;
    found = static_cast<StationId>(64 * word + lowest_bit(own));
  }
  return found;
}

/// Before a move the other side's king is not in check, and after it the mover's is not. So where
/// one of king and checker is known, the other cannot stand by unless a third man may be between
/// them. Gives the men who lose a station by that.
Men Sweep::avoid_checks(const Link& link, StationSet& others) const {
  const Station& mover = stations_[link.from];
  const auto square_of = [this](StationId id) {
    return id == no_station ? 0 : stations_[id].place();
  };
  const Bitboard held_before = bit(link.move.from) | square_of(link.partner_from);
  const Bitboard held_after = bit(link.move.to) | square_of(link.partner_to);
  Men hindered = 0;
  const auto keep_apart = [&](StationId known, Bitboard held) {
    for (const StationId other : checks_[known]) {
      if (!others.has(other) || may_be_shielded(others, known, other, held)) continue;
      others.flip(other);
      hindered |= 1U << stations_[other].man;
    }
  };
  mover.role == Role::king ? keep_apart(link.to, held_after) : keep_apart(link.from, held_before);
  for (const Color color : both_colors) {
    const StationId king = only_station(king_of(color), others);
    if (king != no_station)
      keep_apart(king, color == color_of(mover.man) ? held_after : held_before);
  }
  return hindered;
}

bool Sweep::add_pairs(StationId id, const StationSet& others) {
  std::uint64_t* const row = target_ + id * words_;
  std::uint64_t* const column = target_ + id / 64;
  bool has_grown = false;
  for (std::size_t word = 0; word < words_; ++word) {
    const std::uint64_t fresh = others[word] & ~row[word];
    row[word] |= fresh;
    has_grown |= fresh != 0;
    for (const int index : Bits(fresh)) column[(64 * word + index) * words_] |= bit(id % 64);
  }
  return has_grown;
}

}  // namespace mansuba::retro
