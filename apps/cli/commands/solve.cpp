#include "cli/commands/batch_flags.hpp"

namespace mansuba::cli {

void add_solve(Command program) {
  const Command command = program.add("solve", "Test a composed problem as stipulated", R"(Examples:
  mansuba solve 'white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 #2' --set-play --tries
  mansuba solve '8/2K3P1/4k3/8/8/8/7p/8 h#2' --twin 'mirror a1<-->h1' --duplex
  mansuba solve examples/problems.inp --latex
  mansuba solve 'white Kf8 Ph6 NNc2 black Kh8 Ph7b3 h#1 Circe'
  mansuba solve 'rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR PG 4.0'

Stipulations: #n h#n s#n r#n hs#n semi-r#n, all but the last also after ser-, with = for #, and h#2.5.
A proof game is PG 7.5, SPG 7.5 or dia7.5, and a study + or =.
Fairy men and conditions: mansuba describe fairy
A cook, a short solution, too few solutions, a wrong stated one or an illegal position give exit status 1.)");
  auto& batch = command.runs<Batch>([](Batch& given) {
    // A mistake in a flag is said once, not for each record.
    read_text("k7/8/8/8/8/8/8/K7",
              {.stipulation = given.read.stipulation, .twins = given.read.twins});
    if (given.read.language != nullptr) given.spelling.language = given.read.language;
    return run_batch(given);
  });
  Question& question = batch.question;
  question.aim = Question::Aim::stipulation;
  batch.record_noun = "problem";
  command.parsed("--stipulation h#3", batch.read.stipulation, "In place of each record's own");
  command
      .raw("--twin CHANGES", batch.read.twins, "A twin in Popeye's words; give it once for each")
      ->allow_extra_args(false);
  command.flag("--duplex", batch.read.duplex,
               "Solve each part with the colours' roles exchanged too");
  command.flag("--set-play", question.set_play, "Give the play if the other side starts");
  command.flag("--tries", question.tries, "Give the first moves that fail to exactly one defence");
  command.flag("--tree", question.tree, "Give every variation, threat and dual to the end");
  command
      .flag("--first", question.first,
            "Stop at any one key, which is far quicker for long problems")
      ->excludes("--set-play", "--tries", "--tree");
  command.number("--limit N", question.limit, "The most solutions to list (default: 1000)", 0,
                 100'000'000);
  add_language(command, batch.read.language);
  command.flag("--problemist", batch.spelling.as_problemists, "Write S for the knight, and 0-0");
  add_batch_flags(command, batch, Subject::chess,
                  "Files, - for standard input, or a typed problem");
  add_journal_flags(command, batch);
}

}  // namespace mansuba::cli
