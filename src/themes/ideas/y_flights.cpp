// After the key Black's king has two diagonal steps to one side, and the straight step to the
// other.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines y_flights(const Play& play) {
  const Flights flights(play);
  for (const int stem : Bits(flights.after & chess::rook_lines(flights.king))) {
    const Bitboard arms =
        flights.after & chess::bishop_lines(flights.king) & ~chess::king_attacks(stem);
    if (has_several(arms)) return flights.lines(play, arms | bit(stem));
  }
  return {};
}

}  // namespace mansuba::themes
