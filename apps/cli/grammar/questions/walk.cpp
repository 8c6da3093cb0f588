#include "cli/grammar/batch_grammar.hpp"
#include "notation/tolls.hpp"

namespace mansuba::cli {
namespace {

constexpr Help walk_help{"Find the cheapest walk when each kind of toll is paid once",
                         R"(Examples:
  mansuba walk examples/jocdesah.in
  mansuba walk examples/tolls.txt --toll A=1,B=2,C=4 --tradeoffs

K is a start, Q a goal, # a wall and . free. Every other letter or digit is a kind.)"};

struct WalkOptions {
  BatchOptions batch;
  std::vector<std::string> tolls;
  std::optional<std::int64_t> default_toll;
  std::optional<std::int64_t> lives;
  bool diagonal = false;
  walk::Options request;
};

int run_walk(const WalkOptions& options) {
  const Batch batch{.bound_name = "toll", .is_typed = nullptr, .read_ahead = 1};
  input::WalkTask::Defaults defaults;
  defaults.toll = options.default_toll;
  defaults.memory_bytes = spare_memory(options.batch.memory_megabytes, options.batch.jobs) /
                          std::min<std::size_t>(options.batch.inputs.size(), options.batch.jobs);
  if (!options.tolls.empty()) {
    defaults.rules.tolls =
        notation::parse_tolls(clean_text(join(options.tolls, ",", std::identity{})));
    defaults.rules.lives.reset();
  }
  if (options.lives) defaults.rules.lives = options.lives;
  defaults.rules.diagonal = options.diagonal;
  return answer_each<audit::WalkAudit>(options.batch, batch, defaults, options.request);
}

}  // namespace

void add_walk_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "walk", walk_help, run_walk);
  command->add_option("--toll", options->tolls, "Tolls (default: P=1,C=2,N=4,T=8 and 16 lives)")
      ->allow_extra_args(false)
      ->type_name("A=1,B=3");
  add_number(*command, "--default-toll", options->default_toll, "The toll of every other kind", 0,
             walk::max_toll);
  add_number(*command, "--lives", options->lives, "A walk must leave at least one", 1,
             64 * walk::max_toll);
  command->add_flag("--diagonal", options->diagonal, "Allow all eight steps");
  command->add_flag("--tradeoffs", options->request.tradeoffs,
                    "List the dearer walks that are shorter");
  add_batch_options<audit::WalkAudit>(*command, commands, options->batch,
                                      "Files, or - for standard input");
}

}  // namespace mansuba::cli
