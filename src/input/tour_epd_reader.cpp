#include "input/epd_line.hpp"
#include "input/record.hpp"
#include "input/tasks.hpp"
#include "notation/route.hpp"
#include "tour/squares.hpp"

namespace mansuba::input {
namespace {

const notation::Operation* find_either_spelling(const EpdLine& line, std::string opcode) {
  if (const auto* operation = line.find(opcode)) return operation;
  std::replace(opcode.begin(), opcode.end(), '-', '_');
  return line.find(opcode);
}

bool has_switch(const EpdLine& line, const std::string& opcode) {
  const auto* operation = find_either_spelling(line, opcode);
  if (operation != nullptr && !operation->operands.empty())
    throw InputError(concat(opcode, " takes no value, only a semicolon"));
  return operation != nullptr;
}

/// A misspelt opcode would silently set another puzzle.
void warn_of_unknown_opcodes(const EpdLine& line, Origin& origin) {
  for (const notation::Operation& operation : line.operations) {
    const std::string& opcode = operation.opcode;
    const bool is_comment = opcode.size() == 2 && opcode[0] == 'c' && is_digit(opcode[1]);
    if (!is_comment && !notation::is_known_opcode(opcode))
      origin.warnings.push_back(concat("ignored the opcode ", quote(opcode)));
  }
}

TourTask to_tour_task(const EpdLine& line, const TourTask::Defaults& defaults, Origin& origin) {
  TourTask task{tour::puzzle_on(notation::parse_placement(line.fields.placement))};
  if (line.fields.setup.turn == Color::black)
    origin.warnings.emplace_back("the FEN has Black to move, but only White moves in a tour");
  warn_of_unknown_opcodes(line, origin);
  TourTask::Defaults stated;
  if (const auto* rules = line.find("rules")) stated.rules = lowercase(only_operand(*rules));
  if (const auto* targets = line.find("targets"))
    stated.targets = notation::parse_squares(join(targets->operands, " ", std::identity{}));
  if (const auto* end = line.find("end")) stated.end = notation::parse_square(only_operand(*end));
  if (const auto* beside = find_either_spelling(line, "end-beside"))
    stated.end_beside = notation::parse_square(only_operand(*beside));
  stated.ordered = has_switch(line, "ordered");
  stated.avoid_attacked = has_switch(line, "avoid-attacked");
  for (const char* opcode : {"dm", "par"}) {
    if (const auto* par = line.find(opcode))
      task.par = parse_length(opcode, only_operand(*par), 0, 1'000'000);
  }
  const bool is_overridden = (stated.rules && defaults.rules) ||
                             (stated.targets && defaults.targets) || defaults.end ||
                             defaults.end_beside;
  if (task.par && is_overridden)
    origin.warnings.emplace_back("par is judged for the puzzle as the flags change it");
  stated.apply_to(task.puzzle);
  defaults.apply_to(task.puzzle);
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
