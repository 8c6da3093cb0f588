#include <iostream>

#include "cli/grammar/commands.hpp"

namespace mansuba::cli {

int run_command_line(int argc, char** argv) {
  CLI::App app(std::string(program_help.summary), "mansuba");
  app.footer(std::string(program_help.details));
  app.set_version_flag("--version", "mansuba " MANSUBA_VERSION);
  app.require_subcommand(0, 1);
  Commands commands;
  add_solver_commands(app, commands);
  add_contest_commands(app, commands);
  add_describe_command(app, commands);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_ok : exit_bad_input;
  }
  if (app.get_subcommands().empty()) std::cerr << app.help();
  return commands.run_chosen();
}

}  // namespace mansuba::cli
