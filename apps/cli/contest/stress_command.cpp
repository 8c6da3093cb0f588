#include <chrono>

#include "cli/contest/contest.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {
namespace {

/// The start of a text under a title; nothing for an empty one.
std::string excerpt(std::string_view title, std::string_view text) {
  constexpr int most_lines = 30;
  if (trim(text).empty()) return "";
  std::string shown = concat('\n', title, ":\n");
  for (int count = 0; !trim(text).empty(); ++count) {
    if (count == most_lines) return shown + "    ...\n";

    shown += concat("    ", printable(clean_text(take_until(text, '\n').substr(0, 160))), '\n');
  }
  return shown;
}

/// The boards of an input with their solutions, as the command for that question prints them.
std::string drawn(std::string_view problem, const std::string& input) {
  const Subject subject = problem == "petrick"    ? Subject::chess
                          : problem == "jocdesah" ? Subject::walk
                                                  : Subject::tour;
  const Writer writer("text", subject, output_style());
  std::string text;
  Session().solve_all(read_text(input, {subject, std::string(problem)}), {},
                      [&](const Audit& audit) { text += writer.text_of(audit); });
  return text;
}

std::string describe(const ContestOptions& options, const contest::Failure& failure) {
  const contest::Problem& problem = *options.problem;
  const contest::Trial& trial = failure.trial;
  std::string text =
      output_style().fault(name_of(trial.outcome)) + concat(": ", trial.detail, ".\n");
  text += hint_about_files(options, trial);
  return text +
         excerpt(concat("The input, shrunk from --kind ", failure.kind, " --seed ", failure.seed),
                 failure.input) +
         excerpt("Your output", trial.output) + excerpt("Your standard error", trial.errors) +
         excerpt("The right output", solve(problem, failure.input)) + '\n' +
         drawn(problem.name, failure.input);
}

}  // namespace

int run_contest_stress(const ContestOptions& options) {
  const std::string path =
      options.output.empty() ? concat(options.problem->name, "-failure.in") : options.output;
  require_separate_files(options.command, {path});
  auto solution = std::make_unique<Solution>(options, options.seconds.value_or(2),
                                             options.memory_megabytes.value_or(256));
  Console console;
  std::size_t runs = 0;
  const auto run = [&](const std::string& input) {
    console.show_status(concat("Run ", ++runs));
    return solution->run(input);
  };
  std::optional<contest::Failure> failure;
  try {
    failure = find_failure(*options.problem, run, options.runs, options.seed, options.kind);
    // Each time-out costs the whole limit, so shrinking has a limit of its own.
    const auto deadline =
        std::chrono::steady_clock::now() +
        std::chrono::duration<double>(std::max(3.0, 10 * options.seconds.value_or(2)));
    if (failure)
      shrink(*options.problem, run, *failure,
             [deadline] { return std::chrono::steady_clock::now() < deadline; });
  } catch (const Stopped&) {
    console.tell("Interrupted.\n");
    if (!failure) return exit_undecided;
  }
  solution.reset();
  if (!failure) {
    console.print(concat("No failure in ", count_of(runs, "run"), ".\n"));
    return exit_ok;
  }
  // The file comes first, so that a closed pipe cannot lose it.
  io::write_file(path, failure->input);
  console.print(describe(options, *failure));
  console.print(concat("The input is saved in ", printable(path), ".\n"));
  return exit_failed_check;
}

}  // namespace mansuba::cli
