#include "notation/epd.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"
#include "notation/field_names.hpp"

namespace mansuba::notation {
namespace {

constexpr std::string_view claim_opcodes = "dm bm am pv par stip targets";
constexpr std::string_view other_opcodes =
    "id hm twins duplex halfduplex solutions within conditions rules end end-beside end_beside "
    "ordered "
    "avoid-attacked avoid_attacked difficulty rating themes";
constexpr std::string_view standard_opcodes =
    "acd acn acs cc ce eco fmvn hmvc nic noop pm rc resign sm tcgs tcri tcsi ts";

bool is_numbered(std::string_view opcode, char letter) {
  return opcode.size() == 2 && opcode[0] == letter && is_digit(opcode[1]);
}

bool is_text_opcode(std::string_view opcode) { return opcode == "id" || is_numbered(opcode, 'c'); }

bool is_known_opcode(std::string_view opcode) {
  return meaning_of(opcode, Among::tags) != Meaning::none || opcode == "difficulty";
}

/// Where the string that starts `text` ends, with backslashes as escapes; npos unless an operand
/// can end there.
std::size_t end_of_escaped_string(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1 == text.size() || contains(" \t;", text[at + 1]) ? at : npos;
  }
  return npos;
}

/// Takes a string from the front of `text`, if one starts and ends there.
std::optional<std::string> take_string(std::string_view& text) {
  const auto take = [&text](std::size_t start, std::size_t end, std::size_t mark_size) {
    return std::string(
        std::exchange(text, text.substr(end + mark_size)).substr(start, end - start));
  };
  constexpr std::string_view curled = "“";  // by a word processor
  if (text.starts_with(curled) && contains(text, "”"))
    return take(curled.size(), text.find("”"), curled.size());
  if (!text.starts_with('"')) return std::nullopt;
  if (const std::size_t length = end_of_escaped_string(text.substr(1)); length != npos) {
    std::string content = take(1, length + 1, 1);
    for (std::size_t at = content.find('\\'); at != npos; at = content.find('\\', at + 1)) {
      if (at + 1 < content.size() && contains("\"\\", content[at + 1])) content.erase(at, 1);
    }
    return content;
  }
  // The standard has no escapes, so a Windows path may end in a backslash and a title hold marks.
  const std::size_t end =
      text.size() > 1 ? std::min(text.find("\";", 1), text.ends_with('"') ? text.size() - 1 : npos)
                      : npos;
  if (end == npos || contains(text.substr(0, std::min(end, text.rfind('"', end - 1))), ';'))
    return std::nullopt;
  return take(1, end, 1);
}

std::string_view take_token(std::string_view& text) {
  const auto ends_token = [](char c) { return is_blank(c) || c == ';' || c == '"'; };
  const std::size_t length = std::find_if(text.begin() + 1, text.end(), ends_token) - text.begin();
  return std::exchange(text, text.substr(length)).substr(0, length);
}

/// Whether `word`, with `rest` after it, starts an operation though no semicolon ended `open`.
bool starts_operation(std::string_view word, std::string_view rest, const Operation& open) {
  if (open.operands.empty() || rest.empty() || rest.front() == ';') return false;
  if (is_numbered(word, 'c')) return rest.front() == '"';
  const bool is_prose = !open.is_quoted && is_text_opcode(lowercase(open.opcode));
  return is_prose ? is_one_of(word, "dm bm par targets")
                  : is_one_of(word, claim_opcodes) || is_one_of(word, standard_opcodes) ||
                        is_one_of(word, other_opcodes);
}

/// One letter wrong, added or missing, or two exchanged.
bool is_slip_for(std::string_view typed, std::string_view meant) {
  while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
    typed.remove_prefix(1);
    meant.remove_prefix(1);
  }
  while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
    typed.remove_suffix(1);
    meant.remove_suffix(1);
  }
  return (typed.size() <= 1 && meant.size() <= 1) ||
         (typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0]);
}

}  // namespace

std::vector<Operation> parse_operations(std::string_view text, std::vector<std::string>& warnings) {
  std::vector<Operation> operations;
  bool is_open = false;
  bool has_stray_mark = false;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    if (text.front() == ';') {
      text.remove_prefix(1);
      is_open = false;
      continue;
    }
    // After a mark that is never closed, looking for another at each would take quadratic time.
    if (std::optional<std::string> content = has_stray_mark ? std::nullopt : take_string(text)) {
      if (!std::exchange(is_open, true)) operations.emplace_back();
      operations.back().operands.push_back(std::move(*content));
      operations.back().is_quoted = true;
      continue;
    }
    if (text.front() == '"' && !std::exchange(has_stray_mark, true))
      warnings.push_back(concat("the quotation that starts ", quote(text), " is never closed"));
    std::string_view word = take_token(text);
    if (!is_open && word.starts_with("1.")) operations.push_back({"pv", {}});
    if ((!std::exchange(is_open, true) && !word.starts_with("1.")) ||
        starts_operation(word, trim(text), operations.back())) {
      if (word.ends_with(':')) word.remove_suffix(1);
      operations.push_back({std::string(word), {}});
    } else {
      operations.back().operands.emplace_back(word);
    }
  }
  return operations;
}

const Operation* find_operation(const std::vector<Operation>& operations, std::string_view opcode) {
  const auto matches = [opcode](const Operation& operation) {
    return is_same_ignoring_case(operation.opcode, opcode);
  };
  const auto found = std::find_if(operations.begin(), operations.end(), matches);
  if (found == operations.end()) return nullptr;
  if (std::any_of(found + 1, operations.end(), matches))
    throw InputError(concat("the line has ", opcode, " twice"));
  return &*found;
}

const std::string& only_operand(const Operation& operation) {
  if (operation.operands.size() != 1)
    throw InputError(concat(operation.opcode, " takes one value and then a semicolon"));
  return operation.operands.front();
}

bool is_valid_opcode(std::string_view opcode) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return opcode.size() > 1 && opcode.size() <= 15 && is_letter(opcode[0]) &&
         std::all_of(opcode.begin(), opcode.end(), fits);
}

bool is_comment_opcode(std::string_view opcode) { return is_numbered(opcode, 'c'); }

std::optional<std::string_view> intended_opcode(std::string_view opcode) {
  if (is_known_opcode(opcode) || is_one_of(opcode, standard_opcodes) || is_numbered(opcode, 'c') ||
      is_numbered(opcode, 'v'))
    return std::nullopt;
  if (opcode == "mate") return "dm";
  for (std::string_view rest = claim_opcodes; !rest.empty();) {
    const std::string_view meant = take_word(rest);
    const bool lacks_blank =
        opcode.starts_with(meant) && (meant.size() == 2 || !is_letter(opcode.back()));
    if (lacks_blank || is_slip_for(opcode, meant)) return meant;
  }
  return std::nullopt;
}

std::string spell_operands(const Operation& operation) {
  if (is_text_opcode(operation.opcode) && !operation.operands.empty())
    return quoted_string(join(operation.operands, " "));
  return join(operation.operands, " ", [&](const std::string& operand) {
    const bool needs_marks = operation.is_quoted || operand.find_first_of("\";") != npos;
    return needs_marks ? quoted_string(operand) : printable(operand);
  });
}

std::string spell_operations(const std::vector<Operation>& operations) {
  std::multimap<std::string_view, std::string> sorted;
  for (const Operation& operation : operations)
    sorted.emplace(operation.opcode, spell_operands(operation));
  return join(sorted, "", [](const auto& entry) {
    return concat(' ', entry.first, entry.second.empty() ? "" : " ", entry.second, ';');
  });
}

}  // namespace mansuba::notation
