#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help mate_help{"Find the shortest forced mate and every key", R"(Examples:
  mansuba mate 'kbK5/pp6/1P6/8/8/8/8/R7 w - -' --tree --tries
  mansuba mate '8/8/8/4k3/8/8/R7/R3K3 w Q -' --first --max 9 --time 10
  mansuba mate '8/8/8/4k3/8/8/8/KBN5 b - -' --mated --max 50
  mansuba mate examples/mates.epd --only shorter,refuted,wrong_key,several_keys
  mansuba mate 'kbK5/pp6/1P6/8/8/8/8/R7 w - -' --try 'Ra6 bxa6 b7'
  mansuba mate examples/petrick.in --json)"};

struct MateOptions {
  BatchOptions batch;
  input::MoveDefaults moves;
  audit::MateRequest request;
};

int run_mate(const MateOptions& options) {
  refuse_unique_with_first(options.batch.selection, options.request.first);
  endgame::Tablebase tablebase(spare_memory(options.batch.memory_megabytes, options.batch.jobs));
  audit::MateRequest request = options.request;
  request.choices = request.tree;
  request.may_drop_tree =
      !request.tree && report::output_named<audit::MateAudit>(options.batch.output).needs_tree;
  request.tree |= request.may_drop_tree;
  request.proof = !options.batch.proof_file.empty();
  request.looks_further = true;
  request.tablebase = &tablebase;
  if (options.moves.language != nullptr) request.language = options.moves.language;
  request.answer_key = !options.batch.sheet_file.empty();
  request.least_max_moves = longest_selected_mate(options.batch.selection);
  return answer_each<audit::MateAudit>(options.batch, {}, options.moves, request);
}

}  // namespace

void add_mate_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "mate", mate_help, run_mate);
  audit::MateRequest& request = options->request;
  add_number(*command, "--max", request.max_moves,
             "Longest mate to look for (default: as stated, or 5)", 1, mate::longest_mate);
  command->add_flag("--first", request.first,
                    "Stop at any mate, which is far quicker for long ones");
  command->add_flag("--mated", request.mated, "Ask whether the side to move gets mated");
  command
      ->add_option("--proof", options->batch.proof_file,
                   "Write a certificate of each mate, for mansuba verify")
      ->type_name("FILE");
  command->add_flag("--tree", request.tree, "Give the answer to every defence");
  command->add_flag("--tries", request.tries,
                    "List the first moves that fail to exactly one defence");
  add_parsed(*command, "--try", request.attempt, std::identity{},
             "Judge this line, with both sides' moves")
      ->type_name("MOVES")
      ->excludes("--first", "--mated");
  add_language(*command, commands, options->moves.language);
  add_batch_options<audit::MateAudit>(*command, commands, options->batch,
                                      "Files, - for standard input, or a FEN");
  // These formats have no place for the verdict.
  command->get_option("--try")->excludes("--epd", "--pgn", "--csv");
}

}  // namespace mansuba::cli
