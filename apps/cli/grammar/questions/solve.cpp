#include "cli/grammar/batch_grammar.hpp"
#include "cli/problems.hpp"

namespace mansuba::cli {
namespace {

constexpr Help solve_help{"Test a composed problem as stipulated", R"(Examples:
  mansuba solve 'white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 #2' --set-play --tries
  mansuba solve '8/2K3P1/4k3/8/8/8/7p/8 h#2' --twin 'mirror a1<-->h1' --duplex
  mansuba solve examples/problems.inp --latex

Stipulations: #n =n h#n h=n s#n s=n r#n ser-#n ser-=n ser-h#n ser-h=n ser-s#n, and h#2.5.
Anything but a sound problem gives exit status 1.)"};

int run_solve(const ProblemOptions& options) {
  refuse_unique_with_first(options.batch.selection, options.request.first);
  // A mistake in a flag is said once, not for each record.
  input::Origin ignored;
  input::ProblemTask::Defaults flags = options.defaults;
  if (!flags.stipulation) flags.stipulation = "#1";
  input::ProblemDraft(flags, ignored).finish();
  return solve_problems(options);
}

}  // namespace

void add_solve_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "solve", solve_help, run_solve);
  input::ProblemTask::Defaults& defaults = options->defaults;
  audit::ProblemRequest& request = options->request;
  add_parsed(*command, "--stipulation", defaults.stipulation, std::identity{},
             "In place of each record's own")
      ->type_name("h#3");
  command->add_option("--twin", defaults.twins, "A twin in Popeye's words; give it once for each")
      ->allow_extra_args(false)
      ->type_name("CHANGES");
  command->add_flag("--duplex", defaults.duplex,
                    "Solve each part with the colours' roles exchanged too");
  command->add_flag("--set-play", request.set_play, "Give the play if the other side starts");
  command->add_flag("--tries", request.tries,
                    "Give the first moves that fail to exactly one defence");
  command->add_flag("--tree", request.tree, "Give every variation, threat and dual to the end");
  command
      ->add_flag("--first", request.first,
                 "Stop at any one key, which is far quicker for long problems")
      ->excludes("--set-play", "--tries", "--tree");
  add_number(*command, "--limit", request.limit, "The most solutions to list (default: 1000)", 0,
             100'000'000);
  add_language(*command, commands, defaults.language);
  command->add_flag("--problemist", request.spelling.as_problemists,
                    "Write S for the knight, and 0-0");
  add_batch_options<audit::ProblemAudit>(*command, commands, options->batch,
                                         "Files, - for standard input, or a typed problem");
}

}  // namespace mansuba::cli
