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

int run_mate(const Command& given) {
  Command command = given;
  Question& question = command.batch.question;
  question.aim = Question::Aim::shortest_mate;
  question.looks_further = command.batch.read.skips_all_but_mates = true;
  question.language = command.batch.read.language;
  return run_batch(std::move(command));
}

}  // namespace

void add_mate_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "mate", mate_help, run_mate);
  Question& question = whole->batch.question;
  add_number(*command, "--max", question.max_moves,
             "Longest mate to look for (default: as stated, or 5)", 1, mate::longest_mate);
  command->add_flag("--first", question.first,
                    "Stop at any mate, which is far quicker for long ones");
  command->add_flag("--mated", question.mated, "Ask whether the side to move gets mated");
  command
      ->add_option("--proof", whole->options.proof_file,
                   "Write a certificate of each mate, for mansuba verify")
      ->type_name("FILE");
  command->add_flag("--tree", question.tree, "Give the answer to every defence");
  command->add_flag("--tries", question.tries,
                    "List the first moves that fail to exactly one defence");
  add_parsed(*command, "--try", question.attempt, std::identity{},
             "Judge this line, with both sides' moves")
      ->type_name("MOVES")
      ->excludes("--first", "--mated");
  add_language(*command, commands, whole->batch.read.language);
  add_batch_options(*command, commands, *whole, Subject::chess,
                    "Files, - for standard input, or a FEN");
  // These formats have no place for the verdict.
  command->get_option("--try")->excludes("--epd", "--pgn", "--csv", "--latex", "--popeye");
}

}  // namespace mansuba::cli
