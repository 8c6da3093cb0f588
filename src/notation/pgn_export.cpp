#include "notation/pgn_export.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "notation/epd.hpp"

namespace mansuba::notation {
namespace {

std::string spell_tag(std::string_view name, std::string_view value) {
  constexpr std::size_t longest_string = 255;
  std::size_t length = 0;
  for (std::size_t written = 2; length < value.size();
       length += character_at(value, length).size()) {
    written += contains("\"\\", value[length]) ? 2 : character_at(value, length).size();
    if (written > longest_string) break;
  }
  return concat('[', name, ' ', quoted_string(value.substr(0, length)), "]\n");
}

}  // namespace

std::string spell_tags(const Tags& tags) {
  constexpr std::array<std::string_view, 7> roster{"Event", "Site",  "Date",  "Round",
                                                   "White", "Black", "Result"};
  std::map<std::string, const Tag*> latest;
  for (const Tag& tag : tags) latest[lowercase(tag.name)] = &tag;
  std::string text;
  for (const std::string_view name : roster) {
    const std::string_view value = tag_value(tags, name);
    text += spell_tag(name, !value.empty() ? value : name == "Date" ? "????.??.??" : "?");
    latest.erase(lowercase(name));
  }
  std::map<std::string, std::string_view> others;
  for (const auto& entry : latest) {
    std::string name = entry.second->name;
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    if (!name.empty()) others[name] = entry.second->value;
  }
  for (const auto& [name, value] : others) text += spell_tag(name, value);
  return text;
}

}  // namespace mansuba::notation
