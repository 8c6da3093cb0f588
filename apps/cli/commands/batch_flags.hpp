#pragma once

#include "cli/batch.hpp"
#include "cli/commands/command.hpp"

namespace mansuba::cli {

/// The place of `word` among `names`. Throws `InputError`.
template <class Names>
int place_among(const Names& names, std::string_view word) {
  std::string name = lowercase(word);
  std::replace(name.begin(), name.end(), '-', '_');
  const auto* const found = std::find(names.begin(), names.end(), name);
  if (found == names.end())
    throw InputError(concat(quote(word), " is none of ", join(names, ", ")));
  return static_cast<int>(found - names.begin());
}

/// A comma means "or", and a plus sign "and".
inline std::vector<Verdicts> parse_verdicts(const std::string& text) {
  std::vector<Verdicts> sets;
  for (const std::string_view alternative : split_words(text, ",")) {
    Verdicts set = 0;
    for (const std::string_view word : split_words(alternative, "+"))
      set |= set_of(static_cast<Verdict>(place_among(verdict_names, word)));
    if (set == 0)
      throw InputError("write verdicts that must all hold as missed+unique, with no blanks");
    sets.push_back(set);
  }
  // An empty list chooses nothing.
  if (sets.empty()) sets.push_back(set_of(Verdict::skipped));
  return sets;
}

inline void add_input_flags(Command command, Batch& batch, const std::string& inputs) {
  const std::vector<std::string_view> formats = input_formats(batch.read.subject);
  command.raw("INPUT", batch.inputs, inputs);
  command.choice("--format NAME", batch.read.format,
                 "Read this format, whatever the content looks like",
                 {formats.begin(), formats.end()});
  command.parsed("--encoding NAME", batch.encoding,
                 "Of the inputs, such as windows-1251 (default: UTF-8 or a guess)",
                 checked_encoding);
}

inline void add_output_flags(Command command, Batch& batch) {
  std::vector<CLI::Option*> flags;
  for (const OutputFormat* output : output_formats(batch.read.subject)) {
    if (output->name == "text") continue;
    const auto choose = [&batch, output] { batch.output = output->name; };
    CLI::Option* flag = command.app.add_flag_callback(concat("--", output->name), choose,
                                                      std::string(output->description));
    for (CLI::Option* other : flags) flag->excludes(other);
    flags.push_back(flag);
  }
  command.raw("-o,--output FILE", batch.output_file, "Write to this file, whole or not at all");
}

inline void add_sheet_flags(Command command, Batch& batch) {
  SheetLayout& layout = batch.layout;
  CLI::Option* sheet = command.raw("--sheet FILE", batch.sheet_file,
                                   "Write the solved puzzles as an HTML worksheet");
  for (CLI::Option* option : {command.raw("--answers FILE", batch.answers_file,
                                          "Put the sheet's answers in a file of their own"),
                              command.parsed("--title TEXT", layout.title, "Of the sheet"),
                              command.number("--answer-lines N", layout.answer_lines,
                                             "Under each board (default: 1)", 0, 3),
                              command.app.add_flag_callback(
                                  "--no-name-line", [&layout] { layout.has_name_line = false; },
                                  "Leave out the line for the pupil's name")})
    option->needs(sheet);
}

inline void add_selection_flags(Command command, Selection& selection, bool has_lengths) {
  static constexpr std::array<std::string_view, 4> orders{"input", "difficulty", "moves", "rating"};
  command.offer(command.parsed("--only VERDICT,...", selection.only,
                               "Print only records with one of these verdicts; a+b needs both",
                               parse_verdicts),
                join(verdict_names, " "));
  command.number("--take N", selection.take, "Print only the first N that are chosen", 1,
                 1'000'000'000);
  if (!has_lengths) return;
  command.parsed("--moves N[-N]", selection.moves, "Print only puzzles of this length",
                 parse_range);
  const auto order = [](const std::string& text) {
    return static_cast<Selection::Order>(place_among(orders, text));
  };
  command.offer(command.parsed("--sort ORDER", selection.order,
                               "By difficulty, moves or rating, the lowest first", order),
                join(orders, " "));
}

inline void add_theme_flags(Command command, Batch& batch) {
  if (batch.read.subject != Subject::any)
    command.flag("--themes", batch.question.themes, "Say which themes each solution shows");
  command.offer(command.parsed("--theme NAME,...", batch.selection.themes,
                               "Print only puzzles that show one of these themes", parse_themes),
                join(theme_names(), " "));
}

inline void add_collection_flags(Command command, Batch& batch) {
  command.flag("--duplicates", batch.marks_duplicates,
               "Mark each record that repeats an earlier one, also mirrored");
  command.flag("--summary", batch.gives_overview,
               "Count by stipulation and verdict, and list what needs a look");
}

inline Split parse_split(const std::string& text) {
  const auto words = split_words(text, "/");
  const std::int64_t index = words.size() == 2 ? parse_integer(words[0]).value_or(0) : 0;
  if (index < 1 || index > parse_integer(words[1]))
    throw InputError(concat("expected K/N with K from 1 to N, not ", quote(text)));
  return {static_cast<std::size_t>(index - 1), static_cast<std::size_t>(*parse_integer(words[1]))};
}

inline void add_journal_flags(Command command, Batch& batch) {
  CLI::Option* journal = command.raw("--resume FILE", batch.journal_file,
                                     "Keep what is proved in this journal, and carry on from it");
  command
      .parsed("--split K/N", batch.split,
              "Do only the Kth of N shares of each search, for the journal", parse_split)
      ->needs(journal);
}

inline void add_resource_flags(Command command, Batch& batch) {
  command.seconds(batch.seconds, "Time for each puzzle (default: no limit)");
  command.megabytes(batch.memory_megabytes);
  command.number("--jobs N", batch.jobs, "Threads (default: all cores)", 1, 1024);
  command.parsed("--shard K/N", batch.shard, "Take every Nth record, starting with the Kth",
                 parse_split);
  command.flag("--portable", batch.portable, "Search without BMI2 and AVX2");
}

/// The flags that all commands for puzzles share.
inline void add_batch_flags(Command command, Batch& batch, Subject subject,
                            const std::string& inputs = "Files, - for standard input, or a FEN") {
  batch.read.subject = subject;
  add_input_flags(command, batch, inputs);
  if (subject != Subject::any) {
    add_output_flags(command, batch);
    command.raw("--svg FILE", batch.svg_file, "Draw the first solution");
  }
  add_sheet_flags(command, batch);
  add_selection_flags(command, batch.selection, subject != Subject::walk);
  if (subject != Subject::walk && subject != Subject::tour) add_theme_flags(command, batch);
  if (subject == Subject::chess) add_collection_flags(command, batch);
  add_resource_flags(command, batch);
}

inline void add_language(Command command, const Language*& language) {
  command.offer(
      command.parsed(
          "--language CODE", language,
          "Of the piece letters: en, de, fr, es, it or nl (default: the one that is legal)",
          language_named),
      join(languages, " ", [](const auto& known) { return known.code; }));
}

}  // namespace mansuba::cli
