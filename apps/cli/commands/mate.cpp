#include "cli/commands/batch_flags.hpp"

namespace mansuba::cli {

void add_mate(Command program) {
  const Command command =
      program.add("mate", "Find the shortest forced mate and every key", R"(Examples:
  mansuba mate 'kbK5/pp6/1P6/8/8/8/8/R7 w - -' --tree --tries
  mansuba mate '8/8/8/4k3/8/8/R7/R3K3 w Q -' --first --max 9 --time 10
  mansuba mate '8/8/8/4k3/8/8/8/KBN5 b - -' --mated --max 50
  mansuba mate examples/mates.epd --only shorter,refuted,wrong_key,several_keys
  mansuba mate 'kbK5/pp6/1P6/8/8/8/8/R7 w - -' --try 'Ra6 bxa6 b7'
  mansuba mate examples/petrick.in --json)");
  auto& batch = command.runs<Batch>([](Batch& given) {
    given.question.language = given.read.language;
    return run_batch(given);
  });
  Question& question = batch.question;
  question.aim = Question::Aim::shortest_mate;
  question.looks_further = batch.read.skips_all_but_mates = true;
  command.number("--max N", question.max_moves,
                 "Longest mate to look for (default: as stated, or 5)", 1, mate::longest_mate);
  command.flag("--first", question.first, "Stop at any mate, which is far quicker for long ones");
  command.flag("--mated", question.mated, "Ask whether the side to move gets mated");
  command.raw("--proof FILE", batch.proof_file,
              "Write a certificate of each mate, for mansuba verify");
  command.flag("--tree", question.tree, "Give the answer to every defence");
  command.flag("--tries", question.tries, "List the first moves that fail to exactly one defence");
  CLI::Option* attempt =
      command.parsed("--try MOVES", question.attempt, "Judge this line, with both sides' moves");
  add_language(command, batch.read.language);
  add_batch_flags(command, batch, Subject::chess);
  add_journal_flags(command, batch);
  // These formats have no place for the verdict.
  attempt->excludes("--first", "--mated", "--epd", "--pgn", "--csv", "--olv", "--latex", "--html",
                    "--popeye");
}

}  // namespace mansuba::cli
