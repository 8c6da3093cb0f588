#include "input/epd_line.hpp"

namespace mansuba::input {
namespace {

/// Undoes the quoting that a spreadsheet gives a line with quotation marks or semicolons.
std::string unquoted(std::string_view text) {
  if (text.size() < 2 || text.front() != '"' || text.back() != '"') return std::string(text);
  std::string plain;
  for (std::size_t i = 1; i + 1 < text.size(); i += text.substr(i).starts_with("\"\"") ? 2 : 1)
    plain += text[i];
  return plain;
}

}  // namespace

EpdLine::EpdLine(std::string_view text, Origin& origin)
    : fields(notation::split_fen(text)),
      operations(notation::parse_operations(fields.rest, origin.warnings)) {
  if (const auto* id = find("id")) origin.id = join(id->operands, " ", std::identity{});
}

std::optional<std::string> next_epd_text(LineReader& lines) {
  while (const auto text = lines.next_filled()) {
    const bool is_heading = text->size() == 3 && lowercase(*text) == "fen";
    if (!is_comment(*text) && !is_heading) return unquoted(*text);
  }
  return std::nullopt;
}

int parse_length(std::string_view opcode, std::string_view text, int least, int most) {
  const auto length = parse_integer(text);
  if (!length || *length < least || *length > most) {
    throw InputError(
        concat(opcode, " needs a length from ", least, " to ", most, ", not ", quote(text)));
  }
  return static_cast<int>(*length);
}

}  // namespace mansuba::input
