#pragma once

#include <algorithm>

#include "cli/batch.hpp"
#include "cli/grammar/commands.hpp"
#include "cli/resources.hpp"
#include "cli/transcode.hpp"

/// The flags that the commands for puzzles share.
namespace mansuba::cli {

inline audit::Verdicts parse_verdicts(const std::string& text) {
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

inline void read_shard(const std::string& text, BatchOptions& options) {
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

inline void add_language(CLI::App& command, Commands& commands, const board::Language*& language) {
  add_parsed(command, "--language", language, board::language_named,
             "Of the piece letters: en, de, fr, es, it or nl (default: the one that is legal)")
      ->type_name("CODE");
  commands.suggestions.push_back(
      {command.get_option("--language"),
       join(board::languages, " ", [](const auto& known) { return known.code; })});
}

}  // namespace mansuba::cli
