#include "help/cast.hpp"

namespace mansuba::help {

using namespace chess;

Cast::Cast(const Board& board, const problem::Stipulation& play, search::Shortcuts rules)
    : start(board), stipulation(play), shortcuts(rules) {
  const bool mating_side_starts =
      play.series ? play.play == problem::Play::direct : play.plies % 2 == 1;
  colors[mating] = mating_side_starts ? board.turn : opponent(board.turn);
  colors[mated] = opponent(colors[mating]);
  int man = 0;
  for (const Side side : {mating, mated}) {
    for (const int square : Bits(men_of(board, colors[side]))) {
      homes[man] = spot_of(piece_at(board, square).role, square);
      owners[square] = static_cast<std::uint8_t>(man);
      if (has_bit(board.kings, square)) kings[side] = man;
      men[side] |= bit(man++);
    }
  }
}

}  // namespace mansuba::help
