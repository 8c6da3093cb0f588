#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help walk_help{"Find the cheapest walk when each kind of toll is paid once",
                         R"(Examples:
  mansuba walk examples/jocdesah.in
  mansuba walk examples/tolls.txt --toll A=1,B=2,C=4 --tradeoffs

K is a start, Q a goal, # a wall and . free. Every other letter or digit is a kind.)"};

struct WalkCommand : Command {
  std::vector<std::string> tolls;
  std::optional<std::int64_t> lives;
};

int run_walk(const WalkCommand& given) {
  Command command{given.options, given.batch};
  const BatchOptions& options = command.options;
  WalkSettings& settings = command.batch.read.walk;
  settings.memory_bytes = spare_memory(options.memory_megabytes, options.jobs) /
                          std::min<std::size_t>(options.inputs.size(), options.jobs);
  if (!given.tolls.empty()) {
    settings.rules.tolls = parse_tolls(clean_text(join(given.tolls, ",")));
    settings.rules.lives.reset();
  }
  if (given.lives) settings.rules.lives = given.lives;
  return run_batch(std::move(command));
}

}  // namespace

void add_walk_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "walk", walk_help, run_walk);
  command->add_option("--toll", whole->tolls, "Tolls (default: P=1,C=2,N=4,T=8 and 16 lives)")
      ->allow_extra_args(false)
      ->type_name("A=1,B=3");
  add_number(*command, "--default-toll", whole->batch.read.walk.toll,
             "The toll of every other kind", 0, walk::max_toll);
  add_number(*command, "--lives", whole->lives, "A walk must leave at least one", 1,
             64 * walk::max_toll);
  command->add_flag("--diagonal", whole->batch.read.walk.rules.diagonal, "Allow all eight steps");
  command->add_flag("--tradeoffs", whole->batch.question.walk.tradeoffs,
                    "List the dearer walks that are shorter");
  add_batch_options(*command, commands, *whole, Subject::walk, "Files, or - for standard input");
}

}  // namespace mansuba::cli
