// The key leaves Black's king more moves than he had.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines flight_giving_key(const Play& play) {
  const Flights flights(play);
  return if_shown(flights.gain() > 0, flights.lines(play, flights.after & ~flights.before));
}

}  // namespace mansuba::themes
