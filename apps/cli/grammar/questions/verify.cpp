#include "cli/verify.hpp"

#include "cli/grammar/commands.hpp"

namespace mansuba::cli {
namespace {

constexpr Help verify_help{"Check certificates of mates, with no search", R"(Examples:
  mansuba verify examples/morphy.proof
  mansuba mate '8/8/8/4k3/8/8/8/KR6 w' --max 20 --proof rook.proof && mansuba verify rook.proof)"};

}  // namespace

void add_verify_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "verify", verify_help, run_verify);
  command->add_option("INPUT", options->inputs, "Files from mate --proof, or - for standard input")
      ->required()
      ->type_name("");
  command->add_flag("--json", options->json, "Print one JSON object a line");
}

}  // namespace mansuba::cli
