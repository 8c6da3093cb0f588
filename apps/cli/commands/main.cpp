#include <sstream>

#include "cli/commands/command.hpp"
#include "mansuba/read.hpp"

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

int run_command_line(int argc, char** argv) {
  CLI::App app("An exact solver for chessboard puzzles.", "mansuba");
  app.footer(R"(Examples:
  mansuba mate examples/petrick.in
  mansuba walk examples/jocdesah.in --json
  mansuba tour examples/traveling-queen.in
  mansuba COMMAND --help

Exit status, the first that applies:
  2  bad usage, or some input is invalid
  3  some puzzle is undecided, or some claim is unchecked
  1  a claim or a check failed
  0  otherwise, also when it is proved that there is no solution)");
  app.set_version_flag("--version", "mansuba " MANSUBA_VERSION);
  app.require_subcommand(0, 1);
  Grammar grammar;
  const auto is_named = [&](CLI::App* command) { return argc > 1 && command->check_name(argv[1]); };
  // Declaring flags is much of a short run, so it ends with the command that is named. The last one
  // describes all the others.
  for (AddCommand* add : {add_mate, add_verify, add_solve, add_vary, add_scan, add_walk, add_tour,
                          add_compose, add_lesson, add_perft, add_contest, add_describe}) {
    add({app, grammar});
    if (!app.get_subcommands(is_named).empty()) break;
  }
  remove_guards(app);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return printable(error.what()) + "\nRun with --help for more information.\n";
  });
  if (argc > 1 && argv[1][0] != '-' && app.get_subcommands(is_named).empty())
    throw UsageError(
        concat(starts_with_fen(argv[1]) || starts_with_men(argv[1]) || io::exists(argv[1])
                   ? "a command must come first: mate finds the shortest mate, as in mansuba mate "
                     "'FEN', and solve tests a problem, as in mansuba solve 'FEN h#2'"
                   : concat(quote(argv[1]), " is no command"),
               "; mansuba --help lists them all"));
  try {
    app.parse(guarded_arguments(argc, argv));
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    const int status = app.exit(error, help);
    io::write_stdout(help.str());
    return status == 0 ? exit_ok : exit_bad_input;
  }
  if (grammar.chosen) return grammar.chosen();
  io::write_stderr(app.help());
  return exit_bad_input;
}

}  // namespace

}  // namespace mansuba::cli

int main(int argc, char** argv) {
  return mansuba::cli::run_program([=] { return mansuba::cli::run_command_line(argc, argv); });
}
