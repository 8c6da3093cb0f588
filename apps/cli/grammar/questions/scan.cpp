#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help scan_help{"Find the mates in games, played or missed", R"(Examples:
  mansuba scan examples/games.pgn --max 3 --only missed
  mansuba scan examples/games.pgn --epd | mansuba mate - --tree)"};

int run_scan(const Command& given) {
  Command command = given;
  const Selection& selection = command.options.selection;
  Batch& batch = command.batch;
  batch.record_noun = "game";
  batch.summary = Summary::always;
  if (!batch.question.max_moves && selection.moves)
    batch.question.max_moves = std::max(1, selection.longest_mate());
  return run_batch(std::move(command));
}

}  // namespace

void add_scan_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "scan", scan_help, run_scan);
  add_number(*command, "--max", whole->batch.question.max_moves,
             "Longest mate to look for (default: 2)", 1, mate::longest_mate);
  command->add_flag("--one-per-combination", whole->batch.one_per_combination,
                    "Of a player's moves in a row with a mate, give only the first");
  add_language(*command, commands, whole->batch.read.language);
  add_batch_options(*command, commands, *whole, Subject::game,
                    "PGN files, or - for standard input");
}

}  // namespace mansuba::cli
