#include "help/endings.hpp"

#include "chess/cpu.hpp"

namespace mansuba::help {

using namespace chess;

namespace {

/// The moves of the side that makes the last one.
int moves_of_mater(const problem::Stipulation& stipulation, int plies) {
  if (!stipulation.series) return (plies + 1) / 2;
  return stipulation.play == problem::Play::direct ? plies : 1;
}

Color mater_in(const Board& start, const problem::Stipulation& stipulation) {
  const bool starts =
      stipulation.series ? stipulation.play == problem::Play::direct : stipulation.plies % 2 == 1;
  return starts ? start.turn : opponent(start.turn);
}

int men_to_take(const Board& board, Color color) {
  return Portable::count(men_of(board, color) & ~board.kings);
}

}  // namespace

Endings::Endings(const Board& start, const problem::Stipulation& stipulation,
                 std::size_t most_bytes)
    : Endings(start, stipulation, mater_in(start, stipulation), most_bytes) {}

Endings::Endings(const Board& start, const problem::Stipulation& stipulation, Color mater,
                 std::size_t most_bytes)
    : stipulation_(stipulation),
      nets_({start, mater, men_to_take(start, opponent(mater))},
            stipulation.goal == problem::Goal::mate, most_bytes),
      // A mate needs one man left to give the check.
      blockers_({start, opponent(mater),
                 men_to_take(start, mater) - (stipulation.goal == problem::Goal::mate ? 1 : 0)}) {}

Bitboard Endings::narrow(const Board& board, int plies, Bitboard kings) {
  const int mater_moves = moves_of_mater(stipulation_, plies);
  const int other_moves = plies - mater_moves;
  blockers_.choose(board);
  kings &= blockers_.king_reach(other_moves);
  if (kings == 0) return 0;
  nets_.choose(board, mater_moves);
  kings &= nets_.possible_kings();
  for (const int king : Bits(kings)) {
    const int moves_to_block = other_moves - blockers_.king_moves(king);
    for (const Bitboard flights : nets_.blocks_for(king)) {
      if (blockers_.can_block(flights, moves_to_block)) return kings;
    }
    kings ^= bit(king);
  }
  return 0;
}

}  // namespace mansuba::help
