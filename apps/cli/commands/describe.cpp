// The manual page and the shell completions, made from the grammar so that they cannot fall behind
// it.
#include <fmt/format.h>

#include "cli/commands/command.hpp"

namespace mansuba::cli {
namespace {

struct DescribeOptions {
  const CLI::App* program = nullptr;
  const Grammar* grammar = nullptr;
  std::string form;
};

using NamedCommands = std::vector<std::pair<std::string, const CLI::App*>>;

/// The command and all below it, each after its parent, by the words that call it.
NamedCommands command_tree(const CLI::App& program) {
  NamedCommands all{{"mansuba", &program}};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const CLI::App* child : all[i].second->get_subcommands(nullptr))
      all.emplace_back(all[i].first + ' ' + child->get_name(), child);
  }
  return all;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\'   ? "\\e"
               : c == '-'  ? "\\-"
               : c == '\'' ? "\\(aq"
               : c == '\n' ? "\n\\&"
                           : concat(c);
  }
  return escaped;
}

std::string manual_page(const CLI::App& program) {
  std::string page = ".TH MANSUBA 1 \"\" \"mansuba " MANSUBA_VERSION
                     "\"\n.SH NAME\nmansuba \\- an exact solver for chessboard puzzles\n"
                     ".SH SYNOPSIS\n.B mansuba\nCOMMAND [OPTIONS] ...\n.SH COMMANDS\n";
  for (const auto& [name, command] : command_tree(program)) {
    page += fmt::format(".SS {}\n{}\n", name, roff(command->get_description()));
    for (const CLI::Option* option : command->get_options()) {
      if (option == command->get_help_ptr()) continue;
      page +=
          fmt::format(".TP\n\\fB{}\\fR {}\n{}\n",
                      roff(option->get_name(option->get_positional(), !option->get_positional())),
                      roff(option->get_expected_min() > 0 ? option->get_type_name() : ""),
                      roff(option->get_description()));
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command->get_footer()));
  }
  return page;
}

std::string words_after(const CLI::App& command) {
  std::string words;
  for (const CLI::App* child : command.get_subcommands(nullptr)) words += child->get_name() + ' ';
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_name(true) == "PROBLEM") words += "petrick jocdesah traveling-queen ";
    for (const std::string& name : option->get_lnames()) words += concat("--", name, ' ');
  }
  return std::string(trim(words));
}

std::vector<Grammar::Suggestion> suggestions_for(const CLI::App& command, const Grammar& grammar) {
  std::vector<Grammar::Suggestion> own = grammar.suggestions;
  const auto options = command.get_options();
  std::erase_if(own, [&](const auto& suggestion) {
    return std::count(options.begin(), options.end(), suggestion.option) == 0;
  });
  return own;
}

/// A `case` over the words in $typed, the longest command first. It sets $choices, and $files
/// unless those are all that may follow.
std::string shell_cases(const DescribeOptions& options) {
  const NamedCommands all = command_tree(*options.program);
  std::string text = "  case \"mansuba $typed \" in\n";
  for (auto entry = all.rbegin(); entry != all.rend(); ++entry) {
    for (const auto& [option, values, after] : suggestions_for(*entry->second, *options.grammar))
      text +=
          fmt::format("    '{} '*{}'{} ') choices='{}' ;;\n", entry->first,
                      after.empty() ? "" : concat('\'', after, " '*"), option->get_name(), values);
    text += fmt::format("    '{} '*) choices='{}' files=1 ;;\n", entry->first,
                        words_after(*entry->second));
  }
  return text + "  esac\n";
}

std::string fish_completions(const DescribeOptions& options) {
  std::string text;
  for (const auto& [name, command] : command_tree(*options.program)) {
    const std::string condition = command == options.program
                                      ? "__fish_use_subcommand"
                                      : "__fish_seen_subcommand_from " + command->get_name();
    text += fmt::format("complete -c mansuba -n '{}' -a '{}'\n", condition, words_after(*command));
    for (const auto& [option, values, after] : suggestions_for(*command, *options.grammar)) {
      text += fmt::format("complete -c mansuba -n '{}{}' -l {} -x -a '{}'\n", condition,
                          after.empty() ? "" : "; and __fish_seen_subcommand_from " + after,
                          option->get_lnames().front(), values);
    }
  }
  return text;
}

/// In Markdown, as docs/fairy.md has them.
std::string fairy_tables() {
  std::string text = "| Family | Code | Man | Betza | Moves |\n|---|---|---|---|---|\n";
  for (const fairy::Man& man : fairy::men) {
    if (man.betza.empty()) continue;
    text += fmt::format("| {} | {} | {} | `{}` | {} |\n", man.family,
                        replaced(std::string(man.codes), " ", ", "), man.name, man.betza,
                        fairy::in_words(man.betza));
  }
  text += "\n| Condition | Rule |\n|---|---|\n";
  for (const fairy::Condition* condition : fairy::conditions())
    text += fmt::format("| {} | {} |\n", condition->name, condition->rule);
  return text;
}

int run_describe(const DescribeOptions& options) {
  const CLI::App& program = *options.program;
  if (options.form == "man") io::write_stdout(manual_page(program));
  if (options.form == "fairy") io::write_stdout(fairy_tables());
  if (options.form == "fish") io::write_stdout(fish_completions(options));
  if (options.form == "zsh") {
    io::write_stdout(
        "#compdef mansuba\n  local choices files typed=\"${words[2,CURRENT-1]}\"\n"
        "  compset -P '--*=' && typed+=\" ${IPREFIX%=}\"\n" +
        shell_cases(options) + "  compadd -- ${=choices}\n  [[ -z $files ]] || _files\n");
  }
  if (options.form == "bash") {
    // Bash makes a word of the = in --flag=value.
    io::write_stdout(
        "_mansuba() {\n  local choices files typed=${COMP_WORDS[*]:1:COMP_CWORD-1}\n  "
        "typed=${typed% =}\n" +
        shell_cases(options) +
        "  mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- "
        "\"${COMP_WORDS[COMP_CWORD]#=}\")\n}\ncomplete -o default -F _mansuba mansuba\n");
  }
  return exit_ok;
}

}  // namespace

void add_describe(Command program) {
  const Command command = program.add(
      "describe",
      "Print the manual page, the fairy men and conditions, or completions for a shell");
  auto& options =
      command.runs<DescribeOptions>(run_describe) = {&program.app, &program.grammar, ""};
  command.choice("FORM", options.form, "What to print", {"man", "fairy", "bash", "zsh", "fish"});
}

}  // namespace mansuba::cli
