#include "retro/captures.hpp"

#include <utility>

namespace mansuba::retro {

using namespace chess;

bool CaptureChooser::recount(Man man) {
  const int side = side_of(man);
  const Cost cost = cost_of(strategy_, man, terrain_);
  totals_[side] += cost - std::exchange(costs_[man], cost);
  return totals_[side].moves <= moves_[side] && totals_[side].open_captures <= captures_left_[side];
}

template <class Fits>
bool CaptureChooser::for_each_place(Man captor, Man victim, const Fits& fits) {
  Fate& fate = strategy_.fates[captor];
  if (fate.is_taken_en_passant) return true;
  const Cost before = costs_[captor];
  bool goes_on = true;
  const auto try_places = [&](int from, int to, bool as_pawn) {
    for (int place = from; place <= to && goes_on; ++place) {
      fate.add_victim(victim, place, as_pawn);
      if (recount(captor)) goes_on = fits(captor, strategy_.capture_square(victim));
      fate.remove_victim(place, as_pawn);
    }
  };
  const bool is_pawn = first_role(captor) == Role::pawn;
  if (is_pawn) try_places(0, fate.pawn_captures, true);
  if ((!is_pawn || fate.promotion != Role::none) && !strategy_.fates[victim].is_taken_en_passant)
    try_places(fate.pawn_captures, fate.captures, false);
  totals_[side_of(captor)] += before - std::exchange(costs_[captor], before);
  return goes_on;
}

template <class Fits>
bool CaptureChooser::for_each_choice(const Victim& victim, const Fits& fits) {
  const Color color = color_of(victim.man);
  Fate& fate = strategy_.fates[victim.man];
  const bool is_pawn = first_role(victim.man) == Role::pawn && fate.promotion == Role::none;
  const int passed = is_pawn && fate.captures == 0 ? home_of(victim.man) + pawn_step(color) : -1;
  bool goes_on = true;
  const auto try_captors = [&](int square, bool is_en_passant) {
    fate.end = static_cast<std::uint8_t>(square + (is_en_passant ? pawn_step(color) : 0));
    fate.is_taken_en_passant = is_en_passant;
    if (!recount(victim.man)) return;
    tick_(men_of_a_side);
    for (int number = 0; number < men_of_a_side && goes_on; ++number) {
      if (has_bit(victim.squares[number], square))
        goes_on = for_each_place(first_man(opponent(color)) + number, victim.man, fits);
    }
  };
  Bitboard squares = 0;
  for (const Bitboard some : victim.squares) squares |= some;
  --captures_left_[index_of(opponent(color))];
  for (const int square : Bits(squares & ~(is_pawn ? back_ranks : 0))) {
    try_captors(square, false);
    if (square == passed) try_captors(square, true);
  }
  ++captures_left_[index_of(opponent(color))];
  fate.end = Fate::nowhere;
  fate.is_taken_en_passant = false;
  recount(victim.man);
  return goes_on;
}

/// Takes the victim with the fewest choices first.
bool CaptureChooser::choose_among(std::vector<Victim> victims) {
  if (victims.empty()) return (*visit_)(strategy_, costs_);
  int fewest = 0;
  for (std::size_t index = victims.size(); victims.size() > 1 && index-- > 0;) {
    Victim narrowed{victims[index].man, {}};
    int count = 0;
    for_each_choice(victims[index], [&](Man captor, int square) {
      narrowed.squares[captor % men_of_a_side] |= bit(square);
      return ++count > 0;
    });
    if (count == 0) return true;
    victims[index] = narrowed;
    if (fewest != 0 && count >= fewest) continue;
    fewest = count;
    std::swap(victims[index], victims.back());
  }
  const Victim next = victims.back();
  victims.pop_back();
  return for_each_choice(next, [&](Man, int) { return choose_among(victims); });
}

void CaptureChooser::choose(const Strategy& open, const Ranges& ranges, const Visit& visit) {
  strategy_ = open;
  visit_ = &visit;
  totals_ = {};
  captures_left_ = {};
  std::vector<Victim> victims;
  for (Man man = 0; man < all_men; ++man) {
    totals_[side_of(man)] += costs_[man] = cost_of(strategy_, man, terrain_);
    if (!strategy_.fates[man].is_taken) continue;
    ++captures_left_[1 - side_of(man)];
    Victim& victim = victims.emplace_back(Victim{man, {}});
    for (int number = 0; number < men_of_a_side; ++number) {
      const Man captor = first_man(opponent(color_of(man))) + number;
      if (!has_bit(terrain_.walls(), home_of(captor)))
        victim.squares[number] = ranges[captor] & ~terrain_.walls();
    }
  }
  tick_(all_men);
  choose_among(std::move(victims));
}

}  // namespace mansuba::retro
