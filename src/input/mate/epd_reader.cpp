#include "input/mate/epd_reader.hpp"

namespace mansuba::input {
namespace {

void read_remark(const notation::Operation& operation, bool is_first, MateClaims& claims,
                 Origin& origin) {
  const std::string& opcode = operation.opcode;
  if (notation::is_stipulation(opcode)) return claims.state_stipulation(opcode);
  const std::string text = concat(opcode, ' ', join(operation.operands, " ", std::identity{}));
  const bool is_comment = notation::is_comment_opcode(opcode);
  const auto meant = notation::intended_opcode(opcode);
  if (!is_comment && (!meant || opcode == "mate") && !notation::find_stated_tasks(text).empty())
    return claims.add_title(text);
  if (meant) {
    origin.warnings.push_back(
        concat("ignored the opcode ", quote(opcode), "; is ", *meant, " meant?"));
  } else if (is_first && !is_letter(text.front())) {
    origin.warnings.push_back(concat("ignored ", quote(trim(text)), " after the position"));
  }
}

void read_operation(const notation::Operation& operation, bool is_first, MateClaims& claims,
                    Origin& origin) {
  const std::string& opcode = operation.opcode;
  const auto text = [&operation] { return join(operation.operands, " ", std::identity{}); };
  if (opcode == "dm" || opcode == "par") {
    const std::string& length = only_operand(operation);
    claims.state_length(opcode, length.starts_with('#') ? length.substr(1) : length);
  } else if (opcode == "bm") {
    claims.state_keys(operation.operands);
  } else if (opcode == "id") {
    claims.add_title(origin.id, true);
  } else if (opcode == "am") {
    claims.state_avoided(operation.operands);
  } else if (opcode == "pv") {
    claims.state_solution(text());
  } else if (opcode == "stip") {
    claims.state_stipulation(text());
  } else if (is_one_of(opcode, notation::grading_opcodes)) {
    if (opcode == "rating") claims.task().source.rating = parse_integer(text());
    if (opcode == "themes") claims.task().source.themes = text();
    if (opcode == "themes") claims.add_title(text());
  } else if (opcode == "hm") {
    throw NotDirectMate("hm " + text());
  } else if (opcode == "twins" || opcode == "duplex") {
    origin.warnings.push_back(concat("ignored ", opcode, ", which mansuba solve tests"));
  } else if (opcode == "hmvc" || opcode == "fmvn") {
    Source& source = claims.task().source;
    const auto count =
        static_cast<int>(std::clamp<std::int64_t>(parse_integer(text()).value_or(0), 0, 1'000'000));
    (opcode == "hmvc" ? source.halfmove_clock : source.move_number) =
        std::max(count, opcode == "hmvc" ? 0 : 1);
  } else {
    read_remark(operation, is_first, claims, origin);
  }
}

Reader<MateTask> open_mate_epd(LineReader& lines, const Preview& /*preview*/,
                               const MateTask::Defaults& defaults) {
  return read_epd_lines<MateTask>(lines, [defaults](EpdLine line, Origin& origin) {
    MateClaims claims(line.fields, defaults, origin);
    read_operations(line, claims, origin);
    return claims.finish();
  });
}

Evidence shows_epd(const Preview& preview) {
  const Evidence position = first_line_where(preview, [](const std::string& line) {
    return !is_comment(line) && notation::find_position(line);
  });
  return position || lowercase(preview.front()) != "fen" ? position : preview.size();
}

}  // namespace

void read_operations(EpdLine& line, MateClaims& claims, Origin& origin) {
  for (const notation::Operation& operation : line.operations)
    read_operation(operation, &operation == line.operations.data(), claims, origin);
  claims.task().source.operations = std::move(line.operations);
}

extern constexpr Format<MateTask> mate_fen_format{"fen", only_by_name, open_mate_epd};
extern constexpr Format<MateTask> mate_epd_format{"epd", shows_epd, open_mate_epd};

}  // namespace mansuba::input
