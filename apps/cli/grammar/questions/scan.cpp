#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help scan_help{"Find the mates in games, played or missed", R"(Examples:
  mansuba scan examples/games.pgn --max 3 --only missed
  mansuba scan examples/games.pgn --epd | mansuba mate - --tree)"};

struct ScanOptions {
  BatchOptions batch;
  input::MoveDefaults moves;
  int max_moves = 2;
};

int run_scan(const ScanOptions& options) {
  const Batch batch{.record_noun = "game", .is_typed = nullptr, .summary = Summary::always};
  endgame::Tablebase tablebase(spare_memory(options.batch.memory_megabytes, options.batch.jobs));
  const auto solve = [&](const input::GameTask& game, const Budget& budget, const auto& emit) {
    audit::scan(game, options.max_moves, budget, &tablebase, emit);
  };
  return audit_all<audit::Finding, input::GameTask>(options.batch, batch, options.moves, solve);
}

}  // namespace

void add_scan_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "scan", scan_help, run_scan);
  add_number(*command, "--max", options->max_moves, "Longest mate to look for (default: 2)", 1,
             mate::longest_mate);
  add_language(*command, commands, options->moves.language);
  add_batch_options<audit::Finding>(*command, commands, options->batch,
                                    "PGN files, or - for standard input");
}

}  // namespace mansuba::cli
