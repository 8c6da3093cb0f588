// The key gives Black's king one flight, and takes another.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines give_and_take_key(const Play& play) {
  const Flights flights(play);
  const Bitboard given = flights.after & ~flights.before;
  return if_shown(given != 0 && (flights.before & ~flights.after) != 0, flights.lines(play, given));
}

}  // namespace mansuba::themes
