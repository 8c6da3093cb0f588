#include <fmt/format.h>

#include "cli/contest/commands.hpp"
#include "cli/grammar/commands.hpp"

namespace mansuba::cli {
namespace {

std::string kinds_text() {
  std::string text;
  for (const contest::Problem* problem : contest::problems()) {
    text += fmt::format("\nKinds of {}:\n", problem->name);
    for (const contest::Generator& generator : problem->generators())
      text += fmt::format("  {:<17}{}\n", generator.name, generator.description);
  }
  return text;
}

void add_memory(CLI::App& command, ContestOptions& options) {
  add_number(command, "--memory", options.memory_megabytes,
             "Memory for an archive's window (default: 1024)", 1, 1 << 24)
      ->type_name("MB");
}

/// How the user's solution is run. The help names the default limits.
void add_solution_options(CLI::App& command, ContestOptions& options, std::string_view seconds,
                          std::string_view megabytes) {
  command.add_option("COMMAND", options.command, "The solution and its arguments, after --")
      ->required()
      ->type_name("");
  command.add_flag("--files", options.named_files,
                   "Use PROBLEM.in and PROBLEM.out in a scratch folder");
  add_seconds(command, options.seconds, concat("Wall time for each run (default: ", seconds, ')'));
  add_number(command, "--memory", options.memory_megabytes,
             concat("Memory for each run (default: ", megabytes, ')'), 16, 1 << 24)
      ->type_name("MB");
  add_number(command, "--output-limit", options.output_megabytes, "Output of each run (default: 8)",
             1, 1024)
      ->type_name("MB");
}

void add_stress_options(CLI::App& command, ContestOptions& options) {
  add_solution_options(command, options, "2", "256");
  add_number(command, "--runs", options.runs, "Inputs to try (default: 300)", 1, 1'000'000'000);
  add_parsed(command, "--seed", options.seed, parse_seed, "The first seed (default: 1)")
      ->type_name("N");
  command.add_option("--kind", options.kind, "Only this kind of input; see generate --help")
      ->type_name("NAME");
  command
      .add_option("--save", options.output,
                  "Where a failing input goes (default: PROBLEM-failure.in)")
      ->type_name("FILE");
}

}  // namespace

void add_contest_commands(CLI::App& app, Commands& commands) {
  CLI::App* contest = app.add_subcommand("contest", std::string(contest_help.summary));
  contest->footer(std::string(contest_help.details))->require_subcommand(1);
  const auto add_verb = [&](const std::string& name, std::string_view summary,
                            int (*run)(const ContestOptions&)) {
    const auto added = commands.add(*contest, name, {summary, ""}, run);
    const auto named = [](const std::string& text) { return &contest::problem_named(text); };
    add_parsed(*added.first, "PROBLEM", added.second->problem, named,
               "petrick, jocdesah or traveling-queen")
        ->required()
        ->type_name("");
    return added;
  };
  for (const auto& [command, options] :
       {add_verb("solve", "Print the judge's output", run_contest_solve),
        add_verb("validate", "Test every constraint and the exact layout", run_contest_validate)}) {
    command->add_option("FILE", options->input, "The input (default: standard input)")
        ->type_name("");
    add_memory(*command, *options);
  }

  const auto [generate, generating] =
      add_verb("generate", "Print one valid input", run_contest_generate);
  add_parsed(*generate, "--seed", generating->seed, parse_seed,
             "The same seed gives the same bytes")
      ->required()
      ->type_name("N");
  generate
      ->add_option("--kind", generating->kind, "One of those below (default: chosen by the seed)")
      ->type_name("NAME");
  generate->footer(kinds_text);

  const auto [check, checking] =
      add_verb("check", "Say whether an output is right, and if not, why", run_contest_check);
  check->add_option("INPUT", checking->input, "The judge's input")->required()->type_name("");
  check->add_option("OUTPUT", checking->output, "The output to check, or - for standard input")
      ->required()
      ->type_name("");
  add_memory(*check, *checking);

  const auto [stress, stressing] =
      add_verb("stress", "Find a small input on which a solution fails", run_contest_stress);
  add_stress_options(*stress, *stressing);

  const auto [judge, judging] =
      add_verb("judge", "Score a solution on the package's tests", run_contest_judge);
  add_solution_options(*judge, *judging, "the package's", "the package's");

  const auto [source, sourcing] =
      add_verb("source", "Print a one-file C++14 solution", run_contest_source);
  source->add_flag("--stdio", sourcing->standard_streams,
                   "Use the standard streams, not the judge's files");

  const auto [package, packaging] =
      add_verb("package", "Write an ICPC problem package", run_contest_package);
  package->add_option("FOLDER", packaging->output, "A new or empty folder, or a file NAME.zip")
      ->required()
      ->type_name("");
  package->add_option("--format", packaging->format, "plain writes numbered .in and .ok pairs")
      ->check(CLI::IsMember({"icpc", "plain"}))
      ->type_name("NAME");
  commands.suggestions.push_back({package->get_option("--format"), "icpc plain"});
  for (const contest::Problem* problem : contest::problems()) {
    const std::string kinds =
        join(problem->generators(), " ", [](const auto& generator) { return generator.name; });
    for (const CLI::App* verb : {generate, stress})
      commands.suggestions.push_back(
          {verb->get_option("--kind"), kinds, std::string(problem->name)});
  }
}

}  // namespace mansuba::cli
