#include "puzzle/scan.hpp"

#include <algorithm>

#include "chess/board.hpp"

namespace mansuba::puzzle {

bool Finding::missed() const {
  const std::vector<Move>& keys = mate.result.keys;
  return mate.result.status == Status::solved &&
         std::find(keys.begin(), keys.end(), played) == keys.end();
}

void scan(const GameTask& game, int max_moves, const Budget& budget,
          const std::function<void(const Finding&)>& found) {
  Position position = game.start;
  int halfmove_clock = game.halfmove_clock;
  int move_number = game.move_number;
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const Move played = game.moves[ply];
    // Setting up a search costs more than finding that there is no mate in one.
    if (max_moves > 1 || !mate::mating_moves(position).empty()) {
      const Finding finding{game,        ply + 1, halfmove_clock,
                            move_number, played,  audit(MateTask{position, max_moves}, {}, budget)};
      if (finding.mate.result.status != Status::none) found(finding);
      if (finding.mate.result.shortage == Shortage::cancelled) return;
    }
    const chess::Board& board = chess::board_of(position);
    halfmove_clock = has_bit(board.pawns, played.from) || chess::is_capture(board, played)
                         ? 0
                         : halfmove_clock + 1;
    move_number += board.turn == Color::black ? 1 : 0;
    position = PositionAccess::trusted(chess::play(board, played));
  }
  if (game.fault) throw InputError(*game.fault);
}

}  // namespace mansuba::puzzle
