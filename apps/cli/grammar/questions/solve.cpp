#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help solve_help{"Test a composed problem as stipulated", R"(Examples:
  mansuba solve 'white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 #2' --set-play --tries
  mansuba solve '8/2K3P1/4k3/8/8/8/7p/8 h#2' --twin 'mirror a1<-->h1' --duplex
  mansuba solve examples/problems.inp --latex

Stipulations: #n =n h#n h=n s#n s=n r#n ser-#n ser-=n ser-h#n ser-h=n ser-s#n, and h#2.5.
A cook, a short solution, too few solutions or a wrong stated one give exit status 1.)"};

int run_solve(const Command& given) {
  Command command = given;
  Batch& batch = command.batch;
  // A mistake in a flag is said once, not for each record.
  std::ignore = read_text("k7/8/8/8/8/8/8/K7", batch.read);
  batch.record_noun = "problem";
  batch.question.aim = Question::Aim::stipulation;
  if (batch.read.language != nullptr) batch.spelling.language = batch.read.language;
  return run_batch(std::move(command));
}

}  // namespace

void add_solve_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "solve", solve_help, run_solve);
  ReadOptions& read = whole->batch.read;
  Question& question = whole->batch.question;
  add_parsed(*command, "--stipulation", read.stipulation, std::identity{},
             "In place of each record's own")
      ->type_name("h#3");
  command->add_option("--twin", read.twins, "A twin in Popeye's words; give it once for each")
      ->allow_extra_args(false)
      ->type_name("CHANGES");
  command->add_flag("--duplex", read.duplex,
                    "Solve each part with the colours' roles exchanged too");
  command->add_flag("--set-play", question.set_play, "Give the play if the other side starts");
  command->add_flag("--tries", question.tries,
                    "Give the first moves that fail to exactly one defence");
  command->add_flag("--tree", question.tree, "Give every variation, threat and dual to the end");
  command
      ->add_flag("--first", question.first,
                 "Stop at any one key, which is far quicker for long problems")
      ->excludes("--set-play", "--tries", "--tree");
  add_number(*command, "--limit", question.limit, "The most solutions to list (default: 1000)", 0,
             100'000'000);
  add_language(*command, commands, read.language);
  command->add_flag("--problemist", whole->batch.spelling.as_problemists,
                    "Write S for the knight, and 0-0");
  add_batch_options(*command, commands, *whole, Subject::chess,
                    "Files, - for standard input, or a typed problem");
}

}  // namespace mansuba::cli
