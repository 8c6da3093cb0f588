#include "cli/commands/batch_flags.hpp"

namespace mansuba::cli {

void add_lesson(Command program) {
  const Command command =
      program.add("lesson", "Put mates, problems and routes on one worksheet", R"(Examples:
  mansuba lesson examples/tours.epd examples/problems.inp --sheet lesson.html --answers key.html
  mansuba lesson examples/tours.epd --only unique --sort difficulty --take 6 --sheet lesson.html

An EPD file may hold all three kinds.)");
  auto& batch = command.runs<Batch>([](Batch& given) {
    given.summary = given.sheet_file == "-" ? Summary::never : Summary::always;
    return run_batch(given);
  });
  add_batch_flags(command, batch, Subject::any);
  command.app.get_option("--sheet")->required();
}

}  // namespace mansuba::cli
