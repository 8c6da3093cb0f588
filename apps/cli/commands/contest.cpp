#include "cli/contest/contest.hpp"

#include <fmt/format.h>

#include "cli/commands/command.hpp"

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

void add_window_flag(Command command, ContestOptions& options) {
  command.number("--memory MB", options.memory_megabytes,
                 "Memory for an archive's window (default: 1024)", 1, 1 << 24);
}

/// How the user's solution is run. The help names the default limits.
void add_solution_flags(Command command, ContestOptions& options, std::string_view seconds,
                        std::string_view megabytes) {
  command.raw("COMMAND", options.command, "The solution and its arguments, after --");
  command.flag("--files", options.named_files,
               "Use PROBLEM.in and PROBLEM.out in a scratch folder");
  command.seconds(options.seconds, concat("Processor time for each run (default: ", seconds, ')'));
  command.number("--memory MB", options.memory_megabytes,
                 concat("Memory for each run (default: ", megabytes, ')'), 16, 1 << 24);
  command.number("--output-limit MB", options.output_megabytes, "Output of each run (default: 8)",
                 1, 1024);
}

void add_kind_flag(Command command, ContestOptions& options, const std::string& help) {
  const CLI::Option* kind = command.raw("--kind NAME", options.kind, help);
  for (const contest::Problem* problem : contest::problems())
    command.offer(kind, join(problem->generators(), " ", [](auto& one) { return one.name; }),
                  std::string(problem->name));
}

}  // namespace

void add_contest(Command program) {
  const Command contest =
      program.add("contest", "Solve, test and set the three contest problems", R"(Examples:
  mansuba contest solve petrick examples/petrick.in
  mansuba contest generate jocdesah --seed 7 --kind snake
  mansuba contest stress traveling-queen --runs 20 -- traveling-queen
  mansuba contest judge jocdesah -- jocdesah
  mansuba contest package petrick petrick.zip)");
  contest.app.require_subcommand(1);
  const auto add_verb = [&](const char* name, const char* summary, ContestVerb* run) {
    const Command verb = contest.add(name, summary);
    auto& options = verb.runs<ContestOptions>(run);
    verb.parsed("PROBLEM", options.problem, "petrick, jocdesah or traveling-queen",
                [](const std::string& text) { return &contest::problem_named(text); });
    return std::pair<Command, ContestOptions&>(verb, options);
  };

  for (const auto& [command, options] :
       {add_verb("solve", "Print the judge's output", run_contest_solve),
        add_verb("validate", "Test every constraint and the exact layout", run_contest_validate)}) {
    command.raw("FILE", options.input, "The input (default: standard input)")->required(false);
    add_window_flag(command, options);
  }

  const auto [generate, generating] =
      add_verb("generate", "Print one valid input", run_contest_generate);
  generate.seed(generating.seed, "The same seed gives the same bytes")->required();
  add_kind_flag(generate, generating, "One of those below (default: chosen by the seed)");
  generate.app.footer(kinds_text);

  const auto [check, checking] =
      add_verb("check", "Say whether an output is right, and if not, why", run_contest_check);
  check.raw("INPUT", checking.input, "The judge's input");
  check.raw("OUTPUT", checking.output, "The output to check, or - for standard input");
  add_window_flag(check, checking);

  const auto [stress, stressing] =
      add_verb("stress", "Find a small input on which a solution fails", run_contest_stress);
  add_solution_flags(stress, stressing, "2", "256");
  stress.number("--runs N", stressing.runs, "Inputs to try (default: 300)", 1, 1'000'000'000);
  stress.seed(stressing.seed, "The first seed (default: 1)");
  add_kind_flag(stress, stressing, "Only this kind of input; see generate --help");
  stress.raw("--save FILE", stressing.output,
             "Where a failing input goes (default: PROBLEM-failure.in)");

  const auto [judge, judging] = add_verb(
      "judge", "Score a solution, or a folder of them, on the package's tests", run_contest_judge);
  add_solution_flags(judge, judging, "the package's", "the package's");
  judge.app.get_option("COMMAND")->description(
      "The solution and its arguments, after --; or a class's folder");
  judge.flag("--json", judging.json, "Print one JSON object for each solution");

  const auto [source, sourcing] =
      add_verb("source", "Print a one-file C++14 solution", run_contest_source);
  source.flag("--stdio", sourcing.standard_streams,
              "Use the standard streams, not the judge's files");

  const auto [package, packaging] =
      add_verb("package", "Write an ICPC problem package", run_contest_package);
  package.raw("FOLDER", packaging.output, "A new or empty folder, or a file NAME.zip");
  package.choice("--format NAME", packaging.format,
                 "pass-fail gives no partial points; plain writes numbered .in and .ok pairs",
                 {"icpc", "pass-fail", "plain"});
}

}  // namespace mansuba::cli
