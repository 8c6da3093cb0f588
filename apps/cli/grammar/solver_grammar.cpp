#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>

#include "cli/batch.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"
#include "report/report.hpp"
#include "tour/rules/rule_set.hpp"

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

/// An option whose text goes through `parse`, which may throw `InputError`.
template <class Value, class Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Value& value, Parse parse,
                        const std::string& description) {
  const auto read = [name, &value, parse](const std::string& text) {
    try {
      value = parse(clean_text(text));
    } catch (const InputError& error) {
      throw UsageError(concat(name, ": ", error.what()));
    }
  };
  return command.add_option_function<std::string>(name, read, description);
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

void read_verdicts(const std::string& text, BatchOptions& options) {
  options.only = 0;
  for (const std::string_view word : split_words(text, ",")) {
    std::string name = lowercase(word);
    std::replace(name.begin(), name.end(), '-', '_');
    const auto& names = puzzle::verdict_names;
    const auto* const found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
      throw UsageError(
          concat("--only: ", quote(word), " is none of ", join(names, ", ", std::identity{})));
    options.only |= bit(static_cast<int>(found - names.begin()));
  }
}

void read_shard(const std::string& text, BatchOptions& options) {
  const auto words = split_words(text, "/");
  const auto number = [&words](std::size_t i) {
    return words.size() == 2 ? parse_integer(words[i]).value_or(0) : 0;
  };
  if (number(0) < 1 || number(0) > number(1))
    throw UsageError(concat("--shard: expected K/N with K from 1 to N, not ", quote(text)));
  options.shard = number(0) - 1;
  options.shards = number(1);
}

template <class Audit>
void add_output_options(CLI::App& command, BatchOptions& options) {
  std::vector<CLI::Option*> flags;
  for (const auto& output : report::outputs<Audit>().subspan(1)) {
    const auto choose = [&options, &output] { options.output = output.name; };
    CLI::Option* flag = command.add_flag_callback(concat("--", output.name), choose,
                                                  std::string(output.description));
    for (CLI::Option* other : flags) flag->excludes(other);
    flags.push_back(flag);
  }
  command.add_option("-o,--output", options.output_file, "Write to this file, whole or not at all")
      ->type_name("FILE");
  command
      .add_option_function<std::string>(
          "--only", [&options](const std::string& text) { read_verdicts(text, options); },
          "Print only records with one of these verdicts")
      ->type_name("VERDICT,...");
}

template <class Audit>
void add_batch_options(CLI::App& command, BatchOptions& options, const std::string& inputs) {
  std::vector<std::string> formats;
  for (const auto& format : puzzle::formats<std::remove_cvref_t<decltype(Audit::task)>>())
    formats.emplace_back(format.name);
  options.jobs = available_cores();
  command.add_option("INPUT", options.inputs, inputs)->required()->type_name("");
  command
      .add_option("--format", options.format, "Read this format, whatever the content looks like")
      ->check(CLI::IsMember(formats))
      ->type_name("NAME");
  add_output_options<Audit>(command, options);
  add_seconds(command, options.seconds, "Time for each puzzle (default: no limit)");
  add_number(command, "--memory", options.memory_megabytes,
             "Memory for the process (default: 1024)", 1, 1 << 24)
      ->type_name("MB");
  add_number(command, "--jobs", options.jobs, "Threads (default: all cores)", 1, 1024);
  command
      .add_option_function<std::string>(
          "--shard", [&options](const std::string& text) { read_shard(text, options); },
          "Take every Nth record, starting with the Kth")
      ->type_name("K/N");
  command.add_flag("--portable", options.portable, "Search without BMI2 and AVX2");
}

void add_mate(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "mate", mate_help, run_mate);
  puzzle::MateRequest& request = options->request;
  add_number(*command, "--max", request.max_moves,
             "Longest mate to look for (default: as stated, or 5)", 1, mate::longest_mate);
  command->add_flag("--first", request.first,
                    "Stop at any mate, which is far quicker for long ones");
  command->add_flag("--tree", request.tree, "Give the answer to every defence");
  command->add_flag("--tries", request.tries,
                    "List the first moves that fail to exactly one defence");
  add_batch_options<puzzle::MateAudit>(*command, options->batch,
                                       "Files, - for standard input, or a FEN");
}

void add_scan(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "scan", scan_help, run_scan);
  add_number(*command, "--max", options->max_moves, "Longest mate to look for (default: 2)", 1,
             mate::longest_mate);
  add_batch_options<puzzle::Finding>(*command, options->batch,
                                     "PGN files, or - for standard input");
}

void add_perft(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "perft", perft_help, run_perft);
  command->add_option("FEN", options->fen, "The position")->required();
  add_number(*command, "DEPTH", options->depth, "Plies", 0, 12)->required();
  command->add_flag("--portable", options->portable, "Count without BMI2");
}

void add_walk(CLI::App& app, Commands& commands) {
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
  add_batch_options<puzzle::WalkAudit>(*command, options->batch, "Files, or - for standard input");
}

void add_tour(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "tour", tour_help, run_tour);
  puzzle::TourTask::Defaults& puzzle = options->puzzle;
  const auto rules_named = [](std::string_view name) {
    return std::string(tour::rule_set(lowercase(name)).name);
  };
  add_parsed(*command, "--rules", puzzle.rules, rules_named,
             join(tour::rule_sets(), ", ", [](const auto* rules) { return rules->name; }) +
                 " (default: visit)")
      ->type_name("NAME");
  add_parsed(*command, "--targets", puzzle.targets, notation::parse_squares,
             "The squares to visit, land on or take")
      ->type_name("a1,b2");
  CLI::Option* end =
      add_parsed(*command, "--end", puzzle.end, notation::parse_square, "The last square")
          ->type_name("SQUARE");
  add_parsed(*command, "--end-beside", puzzle.end_beside, notation::parse_square,
             "End next to this square")
      ->type_name("SQUARE")
      ->excludes(end);
  command->add_flag("--ordered", puzzle.ordered, "A target counts only after those before it");
  command->add_flag("--avoid-attacked", puzzle.avoid_attacked, "Never stop where Black attacks");
  command->add_flag("--count", options->request.options.count, "Count the shortest routes");
  CLI::Option* all = command->add_flag("--all", options->lists_all, "List the shortest routes");
  add_number(*command, "--limit", options->list_limit, "The most to list (default: 100)", 1,
             10'000'000)
      ->needs(all);
  add_parsed(*command, "--try", options->request.attempt, clean_text, "Judge this route")
      ->type_name("MOVES");
  add_batch_options<puzzle::TourAudit>(*command, options->batch,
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
  add_scan(app, commands);
  add_walk(app, commands);
  add_tour(app, commands);
  add_contest(app, commands);
  add_perft(app, commands);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_ok : exit_bad_input;
  }
  if (app.get_subcommands().empty()) std::cerr << app.help();
  return commands.run_chosen();
}

}  // namespace mansuba::cli
