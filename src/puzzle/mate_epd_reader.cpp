#include "mansuba/mate.hpp"
#include "puzzle/epd_line.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::puzzle {
namespace {

void state_length(MateTask& task, std::string_view opcode, std::string_view text, Origin& origin) {
  if (parse_integer(text).value_or(0) < 0) {
    origin.warnings.emplace_back(
        "a negative length says that the side to move gets mated; it is not checked");
    return;
  }
  const int moves = parse_length(opcode, text, 1, mate::longest_mate);
  if (task.stated_moves.value_or(moves) != moves)
    throw InputError("the line states two different lengths");
  task.stated_moves = task.max_moves = moves;
}

void read_best_moves(MateTask& task, const notation::Operation& operation, Origin& origin) {
  for (const std::string& operand : operation.operands) {
    for (const std::string_view word : split_words(operand, ",")) {
      if (word.starts_with('#')) {
        state_length(task, "bm", word.substr(1), origin);
      } else {
        task.stated_keys.push_back(parse_move(task.position, word));
      }
    }
  }
}

MateTask to_mate_task(const EpdLine& line, Origin& origin) {
  MateTask task{notation::to_position(line.fields, &origin.warnings)};
  for (const char* opcode : {"dm", "par"}) {
    if (const auto* length = line.find(opcode))
      state_length(task, opcode, only_operand(*length), origin);
  }
  for (const notation::Operation& operation : line.operations) {
    if (operation.opcode == "bm") read_best_moves(task, operation, origin);
  }
  return task;
}

Reader<MateTask> open_mate_epd(LineReader& lines, const MateTask::Defaults& /*defaults*/) {
  return read_epd_lines<MateTask>(lines, to_mate_task);
}

}  // namespace

extern constexpr Format<MateTask> mate_fen_format{"fen", recognises_anything, open_mate_epd};
extern constexpr Format<MateTask> mate_epd_format{"epd", recognises_anything, open_mate_epd};

}  // namespace mansuba::puzzle
