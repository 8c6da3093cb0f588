#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <memory>

#include "cli/grammar/help.hpp"
#include "cli/options.hpp"
#include "mansuba/text.hpp"

namespace mansuba::cli {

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

  /// Values that a shell offers for a flag, on a line that has the word `after` if one is given.
  struct Suggestion {
    const CLI::Option* option;
    std::string values;
    std::string after{};
  };
  std::vector<Suggestion> suggestions;

 private:
  std::vector<std::pair<CLI::App*, std::function<int()>>> all_;
};

using AddCommand = void(CLI::App& app, Commands& commands);
AddCommand add_mate_command, add_verify_command, add_solve_command, add_scan_command,
    add_walk_command, add_tour_command, add_compose_command, add_lesson_command, add_perft_command,
    add_contest_commands, add_describe_command;

/// In the order of the help.
inline constexpr std::array all_commands{
    add_mate_command,  add_verify_command,   add_solve_command,   add_scan_command,
    add_walk_command,  add_tour_command,     add_compose_command, add_lesson_command,
    add_perft_command, add_contest_commands, add_describe_command};

/// An option that calls `read` with its text. An `InputError` from that is bad usage.
inline CLI::Option* add_text(CLI::App& command, const std::string& name,
                             const std::string& description,
                             const std::function<void(const std::string&)>& read) {
  const auto guarded = [name, read](const std::string& text) {
    try {
      read(clean_text(text));
    } catch (const InputError& error) {
      throw UsageError(concat(name, ": ", error.what()));
    }
  };
  return command.add_option_function<std::string>(name, guarded, description);
}

template <class Value, class Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Value& value, Parse parse,
                        const std::string& description) {
  return add_text(command, name, description,
                  [&value, parse](const std::string& text) { value = parse(text); });
}

/// Takes decimal digits only. CLI11 on its own reads 010 as octal.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value,
                        const std::string& description, std::int64_t least, std::int64_t most) {
  const auto parse = [least, most](const std::string& text) {
    const auto number = parse_integer(text);
    if (!number || *number < least || *number > most)
      throw InputError(
          concat("expected a whole number from ", least, " to ", most, ", not ", quote(text)));
    return *number;
  };
  return add_parsed(command, name, value, parse, description)->type_name("N");
}

inline std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  if (!all_digits(text) ||
      std::from_chars(text.data(), text.data() + text.size(), seed).ec != std::errc()) {
    throw InputError(concat("expected a whole number from 0 to 2^64 - 1, not ", quote(text)));
  }
  return seed;
}

inline void add_seconds(CLI::App& command, std::optional<double>& seconds,
                        const std::string& description) {
  const auto parse = [](const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool is_valid = !text.empty() && *end == '\0' && value >= 0 && value <= 1e9;
    if (!is_valid) throw InputError(concat("expected seconds such as 2 or 0.5, not ", quote(text)));
    return value;
  };
  add_parsed(command, "--time", seconds, parse, description)->type_name("SECONDS");
}

}  // namespace mansuba::cli
