#include "notation/olive.hpp"

#include "mansuba/text.hpp"

namespace mansuba::notation {

std::vector<std::string> olive_fields(std::string_view text) {
  std::vector<std::string> fields;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    const bool starts_field = !line.empty() && !is_blank(line[0]) && !contains("-#[]{}", line[0]) &&
                              (contains(line, ": ") || trim(line).ends_with(':'));
    if (starts_field || fields.empty()) fields.emplace_back();
    fields.back() += concat(line, '\n');
  }
  return fields;
}

}  // namespace mansuba::notation
