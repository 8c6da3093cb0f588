#include "cli/options.hpp"
#include "cli/program_shell.hpp"

int main(int argc, char** argv) {
  return mansuba::cli::run_program([=] { return mansuba::cli::run_command_line(argc, argv); });
}
