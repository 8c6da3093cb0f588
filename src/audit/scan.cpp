#include "audit/scan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/line.hpp"

namespace mansuba::audit {

bool Finding::missed() const {
  const std::vector<Move>& keys = mate.result.keys;
  return mate.result.status == Status::solved &&
         std::find(keys.begin(), keys.end(), played) == keys.end();
}

void scan(const input::GameTask& game, const MateRequest& request, const Budget& budget,
          const std::function<void(const Finding&)>& found) {
  const int max_moves = request.max_moves.value();
  // For each side, where its current combination began, or 0.
  std::array<std::size_t, 2> combinations{};
  Position position = game.start;
  input::Source counters{game.source.halfmove_clock, game.source.move_number};
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const Move played = game.moves[ply];
    const bool is_pass = played == chess::no_move;
    const std::size_t earlier = std::exchange(combinations[ply % 2], 0);
    // Setting up a search costs more than finding that there is no mate in one.
    if (!is_pass && (max_moves > 1 || !mate::mating_moves(position).empty())) {
      const Finding finding{
          game, ply + 1, played,
          examine(input::MateTask{.position = position, .max_moves = max_moves, .source = counters},
                  request, budget),
          earlier == 0 ? ply + 1 : earlier};
      if (finding.length()) combinations[ply % 2] = finding.combination;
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
