#include <algorithm>

#include "cli/batch.hpp"
#include "cli/grammar/commands.hpp"
#include "cli/resources.hpp"
#include "cli/transcode.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::cli {
namespace {

audit::Verdicts parse_verdicts(const std::string& text) {
  audit::Verdicts verdicts = 0;
  for (const std::string_view word : split_words(text, ",")) {
    std::string name = lowercase(word);
    std::replace(name.begin(), name.end(), '-', '_');
    const auto& names = audit::verdict_names;
    const auto* const found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
      throw InputError(concat(quote(word), " is none of ", join(names, ", ", std::identity{})));
    verdicts |= bit(static_cast<int>(found - names.begin()));
  }
  return verdicts;
}

void read_shard(const std::string& text, BatchOptions& options) {
  const auto words = split_words(text, "/");
  const auto number = [&words](std::size_t i) {
    return words.size() == 2 ? parse_integer(words[i]).value_or(0) : 0;
  };
  if (number(0) < 1 || number(0) > number(1))
    throw InputError(concat("expected K/N with K from 1 to N, not ", quote(text)));
  options.shard = number(0) - 1;
  options.shards = number(1);
}

template <class Audit>
void add_output_options(CLI::App& command, Commands& commands, BatchOptions& options) {
  std::vector<CLI::Option*> flags;
  for (const auto* output : report::outputs<Audit>().subspan(1)) {
    const auto choose = [&options, output] { options.output = output->name; };
    CLI::Option* flag = command.add_flag_callback(concat("--", output->name), choose,
                                                  std::string(output->description));
    for (CLI::Option* other : flags) flag->excludes(other);
    flags.push_back(flag);
  }
  command.add_option("-o,--output", options.output_file, "Write to this file, whole or not at all")
      ->type_name("FILE");
  command.add_option("--svg", options.svg_file, "Draw the first solution")->type_name("FILE");
  command
      .add_option("--sheet", options.sheet_file, "Write the solved puzzles as an HTML worksheet")
      ->type_name("FILE");
  add_parsed(command, "--only", options.only, parse_verdicts,
             "Print only records with one of these verdicts")
      ->type_name("VERDICT,...");
  commands.suggestions.push_back(
      {command.get_option("--only"), join(audit::verdict_names, " ", std::identity{})});
}

template <class Audit>
void add_batch_options(CLI::App& command, Commands& commands, BatchOptions& options,
                       const std::string& inputs) {
  std::vector<std::string> formats;
  for (const auto* format : input::formats<std::remove_cvref_t<decltype(Audit::task)>>())
    formats.emplace_back(format->name);
  options.jobs = available_cores();
  command.add_option("INPUT", options.inputs, inputs)->required()->type_name("");
  command
      .add_option("--format", options.format, "Read this format, whatever the content looks like")
      ->check(CLI::IsMember(formats))
      ->type_name("NAME");
  add_parsed(command, "--encoding", options.encoding, checked_encoding,
             "Of the inputs, such as windows-1251 (default: UTF-8 or a guess)")
      ->type_name("NAME");
  commands.suggestions.push_back(
      {command.get_option("--format"), join(formats, " ", std::identity{})});
  add_output_options<Audit>(command, commands, options);
  add_seconds(command, options.seconds, "Time for each puzzle (default: no limit)");
  add_number(command, "--memory", options.memory_megabytes,
             "Memory for the process (default: 1024)", 1, 1 << 24)
      ->type_name("MB");
  add_number(command, "--jobs", options.jobs, "Threads (default: all cores)", 1, 1024);
  add_text(command, "--shard", "Take every Nth record, starting with the Kth",
           [&options](const std::string& text) { read_shard(text, options); })
      ->type_name("K/N");
  command.add_flag("--portable", options.portable, "Search without BMI2 and AVX2");
  command.final_callback([&options] { fit_address_space(options); });
}

void add_language(CLI::App& command, Commands& commands, const board::Language*& language) {
  add_parsed(command, "--language", language, board::language_named,
             "Of the piece letters: en, de, fr, es, it or nl (default: the one that is legal)")
      ->type_name("CODE");
  commands.suggestions.push_back(
      {command.get_option("--language"),
       join(board::languages, " ", [](const auto& known) { return known.code; })});
}

void add_mate(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "mate", mate_help, run_mate);
  audit::MateRequest& request = options->request;
  add_number(*command, "--max", request.max_moves,
             "Longest mate to look for (default: as stated, or 5)", 1, mate::longest_mate);
  command->add_flag("--first", request.first,
                    "Stop at any mate, which is far quicker for long ones");
  command->add_flag("--tree", request.tree, "Give the answer to every defence");
  command->add_flag("--tries", request.tries,
                    "List the first moves that fail to exactly one defence");
  add_language(*command, commands, options->moves.language);
  add_batch_options<audit::MateAudit>(*command, commands, options->batch,
                                      "Files, - for standard input, or a FEN");
}

void add_scan(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "scan", scan_help, run_scan);
  add_number(*command, "--max", options->max_moves, "Longest mate to look for (default: 2)", 1,
             mate::longest_mate);
  add_language(*command, commands, options->moves.language);
  add_batch_options<audit::Finding>(*command, commands, options->batch,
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
  add_batch_options<audit::WalkAudit>(*command, commands, options->batch,
                                      "Files, or - for standard input");
}

void add_tour(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "tour", tour_help, run_tour);
  input::TourTask::Defaults& puzzle = options->puzzle;
  const auto rules_named = [](std::string_view name) {
    return std::string(tour::rule_set(lowercase(name)).name);
  };
  add_parsed(*command, "--rules", puzzle.rules, rules_named,
             join(tour::rule_sets(), ", ", [](const auto* rules) { return rules->name; }) +
                 " (default: visit)")
      ->type_name("NAME");
  commands.suggestions.push_back(
      {command->get_option("--rules"),
       join(tour::rule_sets(), " ", [](const auto* rules) { return rules->name; })});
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
  add_parsed(*command, "--try", options->request.attempt, std::identity{}, "Judge this route")
      ->type_name("MOVES");
  add_batch_options<audit::TourAudit>(*command, commands, options->batch,
                                      "Files, - for standard input, or a FEN");
}

}  // namespace

void add_solver_commands(CLI::App& app, Commands& commands) {
  for (const auto add : {add_mate, add_scan, add_walk, add_tour, add_perft}) add(app, commands);
}

}  // namespace mansuba::cli
