#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <thread>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::cli {
namespace {

/// Declares commands, and runs the one that was chosen.
class Commands {
 public:
  template <class Options>
  std::pair<CLI::App*, Options*> add(CLI::App& parent, const std::string& name, const Help& help,
                                     int (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = parent.add_subcommand(name, std::string(help.summary));
    command->footer(std::string(help.details));
    all_.emplace_back(command, [options, run] { return run(*options); });
    return {command, options.get()};
  }

  [[nodiscard]] int run_chosen() const {
    for (const auto& [command, run] : all_) {
      if (command->parsed()) return run();
    }
    return exit_bad_input;
  }

 private:
  std::vector<std::pair<CLI::App*, std::function<int()>>> all_;
};

/// Takes decimal digits only. CLI11 on its own reads 010 as octal.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  const auto check = [least, most](std::string& text) {
    const auto value = parse_integer(text);
    if (!value || *value < least || *value > most)
      return concat("expected a whole number from ", least, " to ", most, ", not ", quote(text));
    text = std::to_string(*value);
    return std::string();
  };
  return {check, ""};
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value,
                        const std::string& description, std::int64_t least, std::int64_t most) {
  return command.add_option(name, value, description)
      ->transform(whole_number(least, most))
      ->type_name("N");
}

void add_seconds(CLI::App& command, std::optional<double>& seconds,
                 const std::string& description) {
  const auto check = [](const std::string& text) {
    double value = 0;
    const bool valid = CLI::detail::lexical_cast(text, value) && value >= 0 && value <= 1e9;
    return valid ? std::string() : concat("expected seconds such as 2 or 0.5, not ", quote(text));
  };
  command.add_option("--time", seconds, description)->check(check)->type_name("SECONDS");
}

template <class Task>
void add_batch_options(CLI::App& command, BatchOptions& options, const std::string& inputs) {
  std::vector<std::string> formats;
  for (const auto& format : puzzle::formats<Task>()) formats.emplace_back(format.name);
  options.jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  command.add_option("INPUT", options.inputs, inputs)->required()->type_name("");
  command
      .add_option("--format", options.format, "Read this format, whatever the content looks like")
      ->check(CLI::IsMember(formats))
      ->type_name("NAME");
  command.add_flag("--json", options.json, "Print one JSON object a line");
  add_seconds(command, options.seconds, "Time for each puzzle (default: no limit)");
  add_number(command, "--memory", options.memory_megabytes,
             "Memory for the process (default: 1024)", 1, 1 << 24)
      ->type_name("MB");
  add_number(command, "--jobs", options.jobs, "Threads (default: all cores)", 1, 1024);
  command.add_flag("--portable", options.portable, "Search without BMI2 and AVX2");
}

void add_mate(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "mate", mate_help, run_mate);
  add_batch_options<puzzle::MateTask>(*command, options->batch,
                                      "Files, - for standard input, or a FEN");
}

void add_walk(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "walk", walk_help, run_walk);
  add_batch_options<puzzle::WalkTask>(*command, options->batch, "Files, or - for standard input");
}

void add_tour(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "tour", tour_help, run_tour);
  add_batch_options<puzzle::TourTask>(*command, options->batch,
                                      "Files, - for standard input, or a FEN");
}

void add_contest(CLI::App& app, Commands& commands) {
  CLI::App* contest = app.add_subcommand("contest", std::string(contest_help.summary));
  contest->footer(std::string(contest_help.details))->require_subcommand(1);
  const auto [command, options] =
      commands.add(*contest, "solve", {"Print the judge's output", ""}, run_contest_solve);
  command->add_option("PROBLEM", options->problem)
      ->required()
      ->check(CLI::IsMember({"petrick", "jocdesah", "traveling-queen"}));
  command->add_option("FILE", options->input, "The input (default: standard input)");
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app(std::string(program_help.summary), "mansuba");
  app.footer(std::string(program_help.details));
  app.set_version_flag("--version", "mansuba " MANSUBA_VERSION);
  app.require_subcommand(0, 1);
  Commands commands;
  add_mate(app, commands);
  add_walk(app, commands);
  add_tour(app, commands);
  add_contest(app, commands);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_ok : exit_bad_input;
  }
  if (app.get_subcommands().empty()) std::cerr << app.help();
  return commands.run_chosen();
}

}  // namespace mansuba::cli
