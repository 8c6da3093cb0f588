#include "cli/commands/batch_flags.hpp"

namespace mansuba::cli {

void add_walk(Command program) {
  const Command command =
      program.add("walk", "Find the cheapest walk when each kind of toll is paid once", R"(Examples:
  mansuba walk examples/jocdesah.in
  mansuba walk examples/tolls.txt --toll A=1,B=2,C=4 --tradeoffs

K is a start, Q a goal, # a wall and . free. Every other letter or digit is a kind.)");
  struct WalkBatch : Batch {
    std::vector<std::string> tolls;
    std::optional<std::int64_t> lives;
  };
  auto& batch = command.runs<WalkBatch>([](WalkBatch& given) {
    walk::Rules& rules = given.read.walk.rules;
    if (!given.tolls.empty()) rules.tolls = parse_tolls(clean_text(join(given.tolls, ",")));
    if (!given.tolls.empty() || given.lives) rules.lives = given.lives;
    return run_batch(given);
  });
  command.raw("--toll A=1,B=3", batch.tolls, "Tolls (default: P=1,C=2,N=4,T=8 and 16 lives)")
      ->allow_extra_args(false);
  command.number("--default-toll N", batch.read.walk.toll, "The toll of every other kind", 0,
                 walk::max_toll);
  command.number("--lives N", batch.lives, "A walk must leave at least one", 1,
                 64 * walk::max_toll);
  command.flag("--diagonal", batch.read.walk.rules.diagonal, "Allow all eight steps");
  command.flag("--tradeoffs", batch.question.walk.tradeoffs,
               "List the dearer walks that are shorter");
  add_batch_flags(command, batch, Subject::walk, "Files, or - for standard input");
}

}  // namespace mansuba::cli
