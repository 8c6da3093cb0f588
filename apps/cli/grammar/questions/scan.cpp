#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help scan_help{"Find the mates in games, played or missed", R"(Examples:
  mansuba scan examples/games.pgn --max 3 --only missed
  mansuba scan examples/games.pgn --epd | mansuba mate - --tree)"};

struct ScanOptions {
  BatchOptions batch;
  input::MoveDefaults moves;
  std::optional<int> max_moves;
  bool one_per_combination = false;
};

int run_scan(const ScanOptions& options) {
  const Batch batch{.record_noun = "game", .is_typed = nullptr, .summary = Summary::always};
  endgame::Tablebase tablebase(spare_memory(options.batch.memory_megabytes, options.batch.jobs));
  const Selection& selection = options.batch.selection;
  const int usual_limit = selection.moves ? std::max(1, longest_selected_mate(selection)) : 2;
  const audit::MateRequest request{.max_moves = options.max_moves.value_or(usual_limit),
                                   .tablebase = &tablebase,
                                   .answer_key = !options.batch.sheet_file.empty()};
  const auto solve = [&](const input::GameTask& game, const Budget& budget, const auto& emit) {
    std::array<std::size_t, 2> last_shown{};
    audit::scan(game, request, budget, [&](const audit::Finding& finding) {
      const bool repeats =
          options.one_per_combination && finding.length() && selection.admits(finding) &&
          std::exchange(last_shown[finding.ply % 2], finding.combination) == finding.combination;
      if (!repeats) emit(finding);
    });
  };
  return audit_all<audit::Finding, input::GameTask>(options.batch, batch, options.moves, solve);
}

}  // namespace

void add_scan_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "scan", scan_help, run_scan);
  add_number(*command, "--max", options->max_moves, "Longest mate to look for (default: 2)", 1,
             mate::longest_mate);
  command->add_flag("--one-per-combination", options->one_per_combination,
                    "Of a player's moves in a row with a mate, give only the first");
  add_language(*command, commands, options->moves.language);
  add_batch_options<audit::Finding>(*command, commands, options->batch,
                                    "PGN files, or - for standard input");
}

}  // namespace mansuba::cli
