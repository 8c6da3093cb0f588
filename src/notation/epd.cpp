#include "notation/epd.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::notation {
namespace {

/// Takes a string from the front of `text`, just after its opening mark.
std::string take_string(std::string_view& text, std::string_view closing_mark) {
  std::string content;
  for (; !text.starts_with(closing_mark); text.remove_prefix(1)) {
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
    if (text.empty())
      throw InputError(concat("the quotation that starts ", quote(content), " is never closed"));
    content += text.front();
  }
  text.remove_prefix(closing_mark.size());
  return content;
}

std::string take_operand(std::string_view& text) {
  // Word processors curl quotation marks.
  for (const auto& [opening, closing] :
       {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"“", "”"}}) {
    if (!text.starts_with(opening)) continue;
    text.remove_prefix(opening.size());
    return take_string(text, closing);
  }
  const std::string_view word =
      text.substr(0, std::max<std::size_t>(text.find_first_of(" \t;\""), 1));
  text.remove_prefix(word.size());
  return std::string(word);
}

}  // namespace

std::vector<Operation> parse_operations(std::string_view text) {
  std::vector<Operation> operations;
  bool expects_opcode = true;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (text.front() == ';') {
      text.remove_prefix(1);
      expects_opcode = true;
    } else if (!expects_opcode) {
      operations.back().operands.push_back(take_operand(text));
    } else if (is_letter(text.front()) || !operations.empty()) {
      operations.push_back({lowercase(take_operand(text)), {}});
      expects_opcode = false;
    } else {
      throw InputError(concat("expected an operation such as dm 2; after the position, but found ",
                              quote(text)));
    }
  }
  return operations;
}

bool is_known_opcode(std::string_view opcode) {
  constexpr std::string_view known =
      " id c0 dm bm rules targets par end end-beside end_beside ordered avoid-attacked "
      "avoid_attacked ";
  return contains(known, concat(' ', opcode, ' '));
}

std::string quoted_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

}  // namespace mansuba::notation
