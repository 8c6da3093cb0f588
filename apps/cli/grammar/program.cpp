#include <iostream>
#include <sstream>

#include "cli/grammar/commands.hpp"
#include "io/output.hpp"

namespace mansuba::cli {
namespace {

/// CLI11 takes an argument such as [a,b] for a list. A NUL, which no argument can hold, hides the
/// closing bracket from it. The result is in reverse, as CLI11 wants it.
std::vector<std::string> guarded_arguments(int argc, char** argv) {
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    std::string& argument = arguments.emplace_back(argv[i]);
    if (argument.ends_with(']')) argument += '\0';
  }
  return arguments;
}

void remove_guards(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    option->transform([](const std::string& text) { return text.substr(0, text.find('\0')); });
  }
  for (CLI::App* child : command.get_subcommands({})) remove_guards(*child);
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app(std::string(program_help.summary), "mansuba");
  app.footer(std::string(program_help.details));
  app.set_version_flag("--version", "mansuba " MANSUBA_VERSION);
  app.require_subcommand(0, 1);
  Commands commands;
  for (AddCommand* add : all_commands) add(app, commands);
  remove_guards(app);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return printable(error.what()) + "\nRun with --help for more information.\n";
  });
  try {
    app.parse(guarded_arguments(argc, argv));
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    const int status = app.exit(error, help);
    io::write_stdout(help.str());
    return status == 0 ? exit_ok : exit_bad_input;
  }
  if (app.get_subcommands().empty()) std::cerr << app.help();
  return commands.run_chosen();
}

}  // namespace mansuba::cli
