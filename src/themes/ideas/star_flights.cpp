// After the key Black's king has all four diagonal steps.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines star_flights(const Play& play) {
  const Flights flights(play);
  const Bitboard star = flights.after & chess::bishop_lines(flights.king);
  return if_shown(std::popcount(star) == 4, flights.lines(play, star));
}

}  // namespace mansuba::themes
