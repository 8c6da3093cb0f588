#pragma once

#include <algorithm>

#include "cli/grammar/commands.hpp"

/// The flags that choose puzzles, and lay them out on a worksheet.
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

inline void add_selection_options(CLI::App& command, Commands& commands, Selection& selection) {
  add_parsed(command, "--only", selection.only, parse_verdicts,
             "Print only records with one of these verdicts; a+b needs both")
      ->type_name("VERDICT,...");
  commands.suggestions.push_back({command.get_option("--only"), join(verdict_names, " ")});
  add_number(command, "--take", selection.take, "Print only the first N that are chosen", 1,
             1'000'000'000);
}

inline void add_grading_options(CLI::App& command, Commands& commands, Selection& selection) {
  static constexpr std::array<std::string_view, 4> orders{"input", "difficulty", "moves", "rating"};
  add_parsed(command, "--moves", selection.moves, parse_range, "Print only puzzles of this length")
      ->type_name("N[-N]");
  const auto parse_order = [](const std::string& text) {
    return static_cast<Selection::Order>(place_among(orders, text));
  };
  add_parsed(command, "--sort", selection.order, parse_order,
             "By difficulty, moves or rating, the lowest first")
      ->type_name("ORDER");
  commands.suggestions.push_back({command.get_option("--sort"), join(orders, " ")});
}

inline void add_sheet_options(CLI::App& command, BatchOptions& options) {
  CLI::Option* sheet = command
                           .add_option("--sheet", options.sheet_file,
                                       "Write the solved puzzles as an HTML worksheet")
                           ->type_name("FILE");
  command
      .add_option("--answers", options.answers_file,
                  "Put the sheet's answers in a file of their own")
      ->type_name("FILE")
      ->needs(sheet);
  SheetLayout& layout = options.layout;
  add_parsed(command, "--title", layout.title, std::identity{}, "Of the sheet")
      ->type_name("TEXT")
      ->needs(sheet);
  add_number(command, "--answer-lines", layout.answer_lines, "Under each board (default: 1)", 0, 3)
      ->needs(sheet);
  command
      .add_flag_callback(
          "--no-name-line", [&layout] { layout.has_name_line = false; },
          "Leave out the line for the pupil's name")
      ->needs(sheet);
}

}  // namespace mansuba::cli
