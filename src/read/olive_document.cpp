#include "read/olive_document.hpp"

#include <algorithm>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"
#include "notation/olive.hpp"

namespace mansuba::read {
namespace {

std::string in_quotes(std::string_view line) {
  return concat('\'', replaced(printable(trim(line)), "'", "''"), '\'');
}

std::string mended_field(std::string_view field) {
  const std::string key = in_quotes(contains(field, ':') ? take_until(field, ':') : "unread");
  const bool is_list = trim(field).starts_with("- ");
  std::string text = concat(key, is_list ? ":\n" : ": |-\n");
  while (!field.empty()) {
    std::string_view line = trim(take_until(field, '\n'));
    if (line.empty() || line == "|") continue;
    if (is_list) take_prefix(line, "- ");
    text += concat(is_list ? "  - " + in_quotes(line) : "  " + printable(line), '\n');
  }
  return text;
}

}  // namespace

bool is_our_result(const YamlNode& field) {
  if (field.key == "solution") return field.scalar.starts_with(notation::olive_computed_mark);
  return field.key == notation::olive_results_key && !field["format"].scalar.empty();
}

std::string own_document(std::string_view text, const YamlNode& entry) {
  const std::vector<std::string> fields = notation::olive_fields(text);
  if (entry.shape != YamlNode::Shape::map || fields.size() != entry.items.size() ||
      is_blank(text[0]))
    return "";
  std::string document;
  bool lacks_solution = false;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const YamlNode& field = entry.items[index];
    const bool is_empty_solution =
        field.key == "solution" && field.items.empty() && trim(field.scalar).empty();
    lacks_solution |= is_empty_solution;
    if (is_empty_solution || is_our_result(field)) continue;
    document += concat(field.key == notation::olive_results_key ? "own_" : "", fields[index]);
  }
  return concat(document, lacks_solution ? notation::olive_empty_solution : "");
}

std::string mended_document(std::string_view text) {
  std::string document;
  for (const std::string& field : notation::olive_fields(text)) {
    try {
      const YamlNode read = parse_yaml(field);
      if (read.shape != YamlNode::Shape::map || is_blank(field[0])) {
        document += mended_field(field);
      } else if (std::none_of(read.items.begin(), read.items.end(), is_our_result)) {
        document += field;
      }
    } catch (const InputError&) {
      document += mended_field(field);
    }
  }
  return document;
}

}  // namespace mansuba::read
