#include "cli/commands/batch_flags.hpp"

namespace mansuba::cli {

void add_scan(Command program) {
  const Command command =
      program.add("scan", "Find the mates in games, played or missed", R"(Examples:
  mansuba scan examples/games.pgn --max 3 --only missed
  mansuba scan examples/games.pgn --epd | mansuba mate - --tree)");
  auto& batch = command.runs<Batch>([](Batch& given) {
    if (!given.question.max_moves && given.selection.moves)
      given.question.max_moves = std::max(1, given.selection.longest_mate());
    return run_batch(given);
  });
  batch.record_noun = "game";
  batch.summary = Summary::always;
  command.number("--max N", batch.question.max_moves, "Longest mate to look for (default: 2)", 1,
                 mate::longest_mate);
  command.flag("--one-per-combination", batch.one_per_combination,
               "Of a player's moves in a row with a mate, give only the first");
  add_language(command, batch.read.language);
  add_batch_flags(command, batch, Subject::game, "PGN files, or - for standard input");
}

}  // namespace mansuba::cli
