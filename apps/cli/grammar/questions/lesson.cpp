#include "cli/grammar/batch_grammar.hpp"

namespace mansuba::cli {
namespace {

constexpr Help lesson_help{"Put mates, problems and routes on one worksheet", R"(Examples:
  mansuba lesson examples/tours.epd examples/problems.inp --sheet lesson.html --answers key.html
  mansuba lesson examples/tours.epd --only unique --sort difficulty --take 6 --sheet lesson.html

An EPD file may hold all three kinds.)"};

int run_lesson(const Command& given) {
  Command command = given;
  command.batch.summary = command.options.sheet_file == "-" ? Summary::never : Summary::always;
  return run_batch(std::move(command));
}

}  // namespace

void add_lesson_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "lesson", lesson_help, run_lesson);
  add_batch_options(*command, commands, *whole, Subject::any,
                    "Files, - for standard input, or a FEN");
  command->get_option("--sheet")->required();
}

}  // namespace mansuba::cli
