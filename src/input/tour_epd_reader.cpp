#include "input/epd_line.hpp"
#include "input/record.hpp"
#include "input/tasks.hpp"
#include "notation/tour_epd.hpp"
#include "tour/validate.hpp"

namespace mansuba::input {
namespace {

/// A misspelt opcode would silently set another puzzle.
void warn_of_unknown_opcodes(const EpdLine& line, Origin& origin) {
  for (const notation::Operation& operation : line.operations) {
    const std::string& opcode = operation.opcode;
    if (!notation::is_comment_opcode(opcode) && !notation::is_known_opcode(opcode))
      origin.warnings.push_back(concat("ignored the opcode ", quote(opcode)));
  }
}

TourTask to_tour_task(const EpdLine& line, const TourTask::Defaults& defaults, Origin& origin) {
  TourTask task{notation::read_tour(line.fields.placement, line.operations)};
  if (line.fields.setup.turn == Color::black)
    origin.warnings.emplace_back("the FEN has Black to move, but only White moves in a tour");
  warn_of_unknown_opcodes(line, origin);
  for (const char* opcode : {"dm", "par"}) {
    if (const auto* par = line.find(opcode))
      task.par = parse_length(opcode, only_operand(*par), 0, 1'000'000);
  }
  const bool is_overridden = (line.find("rules") != nullptr && defaults.rules) ||
                             (line.find("targets") != nullptr && defaults.targets) ||
                             defaults.end || defaults.end_beside;
  if (task.par && is_overridden)
    origin.warnings.emplace_back("par is judged for the puzzle as the flags change it");
  defaults.apply_to(task.puzzle);
  if (auto warning = tour::warning_for(task.puzzle)) origin.warnings.push_back(std::move(*warning));
  task.operations = line.operations;
  return task;
}

/// A tour's board may have any size, down to one rank.
Evidence shows_boards(const Preview& preview) {
  return first_line_where(preview, [](const std::string& line) {
    std::string_view rest = line;
    const std::string_view word = take_word(rest);
    return !is_comment(line) && !all_digits(word) && !notation::is_tag_line(line) &&
           (notation::find_position(line) ||
            lowercase(word).find_first_not_of("0123456789/pnbrqk\"") == std::string::npos);
  });
}

Reader<TourTask> open_tour_epd(LineReader& lines, const Preview& /*preview*/,
                               const TourTask::Defaults& defaults) {
  return read_epd_lines<TourTask>(lines, [&defaults](const EpdLine& line, Origin& origin) {
    return to_tour_task(line, defaults, origin);
  });
}

}  // namespace

extern constexpr Format<TourTask> tour_fen_format{"fen", only_by_name, open_tour_epd};
extern constexpr Format<TourTask> tour_epd_format{"epd", shows_boards, open_tour_epd};

}  // namespace mansuba::input
