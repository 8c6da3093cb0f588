// The key leaves Black's king at least two more moves than he had.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines two_flights_giving_key(const Play& play) {
  const Flights flights(play);
  return if_shown(flights.gain() > 1, flights.lines(play, flights.after & ~flights.before));
}

}  // namespace mansuba::themes
