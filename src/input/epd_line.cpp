#include "input/epd_line.hpp"

#include <algorithm>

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

const notation::Operation* EpdLine::find(std::string_view opcode) const {
  const auto matches = [opcode](const notation::Operation& operation) {
    return operation.opcode == opcode;
  };
  const auto found = std::find_if(operations.begin(), operations.end(), matches);
  if (found == operations.end()) return nullptr;
  if (std::any_of(found + 1, operations.end(), matches))
    throw InputError(concat("the line has ", opcode, " twice"));
  return &*found;
}

std::optional<std::string> next_epd_text(LineReader& lines) {
  while (const auto text = lines.next_filled()) {
    const bool is_heading = text->size() == 3 && lowercase(*text) == "fen";
    if (!is_comment(*text) && !is_heading) return unquoted(*text);
  }
  return std::nullopt;
}

const std::string& only_operand(const notation::Operation& operation) {
  if (operation.operands.size() != 1)
    throw InputError(concat(operation.opcode, " takes one value and then a semicolon"));
  return operation.operands.front();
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
