#include <algorithm>
#include <utility>

#include "audit/examine.hpp"
#include "chess/steps.hpp"
#include "notation/fen.hpp"

namespace mansuba::audit {

void examine_game(const std::shared_ptr<const Record>& record, const Question& question,
                  const Budget& budget, endgame::Tablebase& tablebase,
                  const Session::Found& found) {
  const auto& game = std::get<Game>(record->puzzle);
  const Question asked{.detail = Detail::keys,
                       .themes = question.themes,
                       .answer_key = question.answer_key,
                       .max_moves = question.max_moves.value_or(2)};
  ChessPuzzle puzzle;
  // For each side, where its current combination began, or 0.
  std::array<std::size_t, 2> combinations{};
  CountedPosition now{game.start, game.counters};
  for (std::size_t ply = 1; ply <= game.moves.size();
       notation::play_legal(now, game.moves[ply++ - 1])) {
    const Move played = game.moves[ply - 1];
    const std::size_t earlier = std::exchange(combinations[ply % 2], 0);
    // Setting up a search costs more than finding that there is no mate in one.
    if (played == chess::no_move ||
        (asked.max_moves == 1 && mate::mating_moves(now.position).empty()))
      continue;
    Audit audit = examine_position(puzzle, now.position, asked, budget, tablebase);
    if (audit.status == Verdict::none) continue;
    auto& answer = std::get<ChessAnswer>(audit.answer);
    answer.sighting = {record, ply, chess::step_of(chess::board_of(now.position), played),
                       earlier == 0 ? ply : earlier};
    if (audit.length) combinations[ply % 2] = answer.sighting->combination;
    const std::vector<Move>& keys = answer.solution.keys;
    audit.verdicts &= ~set_of(Verdict::several_keys);
    if (audit.length && std::find(keys.begin(), keys.end(), played) == keys.end())
      audit.verdicts |= set_of(Verdict::missed);
    ChessPuzzle position{.counters = now.counters};
    position.problem.diagram = answer.part.setup = now.position.setup();
    position.problem.roles = {now.position.turn()};
    audit.record = std::make_shared<Record>(Record{record->origin, std::move(position)});
    const bool is_cancelled = audit.shortage == Shortage::cancelled;
    found(std::move(audit));
    if (is_cancelled) return;
  }
  if (game.fault) throw InputError(*game.fault);
}

}  // namespace mansuba::audit
