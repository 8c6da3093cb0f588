#pragma once

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/program.hpp"

namespace mansuba::cli {

/// What the commands have declared, and the one that was chosen.
struct Grammar {
  /// Values that a shell offers for a flag, on a line that has the word `after` if one is given.
  struct Suggestion {
    const CLI::Option* option;
    std::string values;
    std::string after{};
  };

  std::vector<Suggestion> suggestions;
  std::function<int()> chosen;
};

/// Declares a command's flags. A `usage` is "--name VALUE", or "VALUE" for a required argument.
struct Command {
  CLI::App& app;
  Grammar& grammar;

  [[nodiscard]] Command add(const std::string& name, const std::string& summary,
                            const std::string& details = "") const {
    return {*app.add_subcommand(name, summary)->footer(details), grammar};
  }

  /// Gives the options that `run` will get. It returns the exit status.
  template <class Options, class Run>
  Options& runs(Run run) const {
    const auto options = std::make_shared<Options>();
    app.callback([=, &chosen = grammar.chosen] { chosen = [=] { return run(*options); }; });
    return *options;
  }

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) const {
    return app.add_flag(name, value, help);
  }

  /// For a path or a list of them, which is taken byte for byte.
  template <class Value>
  CLI::Option* raw(const std::string& usage, Value& value, const std::string& help) const {
    return described(app.add_option(usage.substr(0, usage.find(' ')), value, help), usage);
  }

  /// An `InputError` from `read` is bad usage.
  CLI::Option* text(const std::string& usage, const std::string& help,
                    const std::function<void(const std::string&)>& read) const {
    const std::string name = usage.substr(0, usage.find(' '));
    const auto guarded = [name, read](const std::string& text) {
      try {
        read(clean_text(text));
      } catch (const InputError& error) {
        throw UsageError(concat(name, ": ", error.what()));
      }
    };
    return described(app.add_option_function<std::string>(name, guarded, help), usage);
  }

  template <class Value, class Parse = std::identity>
  CLI::Option* parsed(const std::string& usage, Value& value, const std::string& help,
                      Parse parse = {}) const {
    return text(usage, help, [&value, parse](const std::string& text) { value = parse(text); });
  }

  /// Takes decimal digits only. CLI11 on its own reads 010 as octal.
  template <class Number>
  CLI::Option* number(const std::string& usage, Number& value, const std::string& help,
                      std::int64_t least, std::int64_t most) const {
    return parsed(usage, value, help, [least, most](const std::string& text) {
      const auto number = parse_integer(text);
      if (!number || *number < least || *number > most)
        throw InputError(
            concat("expected a whole number from ", least, " to ", most, ", not ", quote(text)));
      return *number;
    });
  }

  void choice(const std::string& usage, std::string& value, const std::string& help,
              const std::vector<std::string>& values) const {
    CLI::Option* option = raw(usage, value, help)->check(CLI::IsMember(values));
    if (!option->get_positional()) offer(option, join(values, " "));
  }

  void offer(const CLI::Option* option, std::string values, std::string after = "") const {
    grammar.suggestions.push_back({option, std::move(values), std::move(after)});
  }

  void seconds(std::optional<double>& value, const std::string& help) const {
    parsed("--time SECONDS", value, help, [](const std::string& text) {
      char* end = nullptr;
      const double seconds = std::strtod(text.c_str(), &end);
      if (!text.empty() && *end == '\0' && seconds >= 0 && seconds <= 1e9) return seconds;
      throw InputError(concat("expected seconds such as 2 or 0.5, not ", quote(text)));
    });
  }

  void megabytes(std::size_t& value) const {
    number("--memory MB", value, "Memory for the process (default: 1024)", 1, 1 << 24);
  }

  CLI::Option* seed(std::uint64_t& value, const std::string& help) const {
    return text("--seed N", help, [&value](const std::string& text) {
      if (!all_digits(text) ||
          std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc())
        throw InputError(concat("expected a whole number from 0 to 2^64 - 1, not ", quote(text)));
    });
  }

 private:
  static CLI::Option* described(CLI::Option* option, const std::string& usage) {
    return option->required(option->get_positional())
        ->type_name(contains(usage, ' ') ? usage.substr(usage.find(' ') + 1) : "");
  }
};

using AddCommand = void(Command program);
AddCommand add_mate, add_verify, add_solve, add_vary, add_scan, add_walk, add_tour, add_compose,
    add_lesson, add_perft, add_contest, add_describe;

}  // namespace mansuba::cli
