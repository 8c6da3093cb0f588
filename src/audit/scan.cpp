#include "audit/scan.hpp"

#include <algorithm>

#include "notation/line.hpp"

namespace mansuba::audit {

bool Finding::missed() const {
  const std::vector<Move>& keys = mate.result.keys;
  return mate.result.status == Status::solved &&
         std::find(keys.begin(), keys.end(), played) == keys.end();
}

void scan(const input::GameTask& game, int max_moves, const Budget& budget,
          endgame::Tablebase* tablebase, const std::function<void(const Finding&)>& found) {
  Position position = game.start;
  input::Source counters{game.source.halfmove_clock, game.source.move_number};
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const Move played = game.moves[ply];
    const bool is_pass = played == chess::no_move;
    // Setting up a search costs more than finding that there is no mate in one.
    if (!is_pass && (max_moves > 1 || !mate::mating_moves(position).empty())) {
      const Finding finding{
          game, ply + 1, played,
          examine(input::MateTask{.position = position, .max_moves = max_moves, .source = counters},
                  {.tablebase = tablebase}, budget)};
      if (finding.mate.result.status != Status::none) found(finding);
      if (finding.mate.result.shortage == Shortage::cancelled) return;
    }
    const chess::Board& board = chess::board_of(position);
    counters.count_move(board, played);
    position = PositionAccess::trusted(notation::play_or_pass(board, played));
  }
  if (game.fault) throw InputError(*game.fault);
}

}  // namespace mansuba::audit
