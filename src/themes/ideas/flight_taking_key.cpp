// The key leaves Black's king fewer moves than he had.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines flight_taking_key(const Play& play) {
  const Flights flights(play);
  return if_shown(flights.gain() < 0, flights.lines(play, 0));
}

}  // namespace mansuba::themes
