#pragma once

#include "cli/batch.hpp"
#include "cli/grammar/commands.hpp"
#include "cli/grammar/lesson_grammar.hpp"
#include "cli/resources.hpp"
#include "mansuba/source.hpp"

/// The flags that the commands for puzzles share.
namespace mansuba::cli {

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

inline void add_output_options(CLI::App& command, BatchOptions& options, Subject subject) {
  std::vector<CLI::Option*> flags;
  for (const OutputFormat* output : output_formats(subject)) {
    if (output->name == "text") continue;
    const auto choose = [&options, output] { options.output = output->name; };
    CLI::Option* flag = command.add_flag_callback(concat("--", output->name), choose,
                                                  std::string(output->description));
    for (CLI::Option* other : flags) flag->excludes(other);
    flags.push_back(flag);
  }
  command.add_option("-o,--output", options.output_file, "Write to this file, whole or not at all")
      ->type_name("FILE");
  command.add_option("--svg", options.svg_file, "Draw the first solution")->type_name("FILE");
}

inline void add_input_options(CLI::App& command, Commands& commands, BatchOptions& options,
                              Subject subject, const std::string& inputs) {
  const std::vector<std::string_view> names = input_formats(subject);
  const std::vector<std::string> formats(names.begin(), names.end());
  command.add_option("INPUT", options.inputs, inputs)->required()->type_name("");
  command
      .add_option("--format", options.format, "Read this format, whatever the content looks like")
      ->check(CLI::IsMember(formats))
      ->type_name("NAME");
  add_parsed(command, "--encoding", options.encoding, checked_encoding,
             "Of the inputs, such as windows-1251 (default: UTF-8 or a guess)")
      ->type_name("NAME");
  commands.suggestions.push_back({command.get_option("--format"), join(formats, " ")});
}

inline void add_resource_options(CLI::App& command, BatchOptions& options) {
  options.jobs = available_cores();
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

inline void add_batch_options(CLI::App& command, Commands& commands, Command& whole,
                              Subject subject, const std::string& inputs) {
  BatchOptions& options = whole.options;
  whole.batch.read.subject = subject;
  add_input_options(command, commands, options, subject, inputs);
  if (subject != Subject::any) add_output_options(command, options, subject);
  add_sheet_options(command, options);
  add_selection_options(command, commands, options.selection);
  if (subject != Subject::walk) add_grading_options(command, commands, options.selection);
  add_resource_options(command, options);
}

inline void add_language(CLI::App& command, Commands& commands, const Language*& language) {
  add_parsed(command, "--language", language, language_named,
             "Of the piece letters: en, de, fr, es, it or nl (default: the one that is legal)")
      ->type_name("CODE");
  commands.suggestions.push_back(
      {command.get_option("--language"),
       join(languages, " ", [](const auto& known) { return known.code; })});
}

}  // namespace mansuba::cli
