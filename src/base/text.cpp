#include "mansuba/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace mansuba {
namespace {

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

}  // namespace

std::string detail::joined(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text(size, '\0');
  char* end = text.data();
  for (const std::string_view part : parts) end = std::copy(part.begin(), part.end(), end);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(), to_lower);
  return lower;
}

bool is_same_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

bool is_one_of(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = 0; (at = list.find(word, at)) != npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
      return !contains(word, ' ');
  }
  return false;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !is_blank(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::string replaced(std::string text, std::string_view part, std::string_view replacement) {
  if (!contains(text, part)) return text;
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t kept = std::min(rest.find(part), rest.size());
    result += rest.substr(0, kept);
    rest.remove_prefix(kept);
    if (take_prefix(rest, part)) result += replacement;
  }
  return result;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::array<bool, 256> parts{};
  for (const std::string_view signs : {separators, std::string_view(" \t\n\v\f\r")}) {
    for (const unsigned char c : signs) parts[c] = true;
  }
  const auto is_gap = [&parts](unsigned char c) { return parts[c]; };
  std::vector<std::string_view> words;
  words.reserve(std::min<std::size_t>(text.size(), 8));
  for (auto start = text.begin();
       (start = std::find_if_not(start, text.end(), is_gap)) != text.end();) {
    const auto end = std::find_if(start, text.end(), is_gap);
    words.emplace_back(&*start, end - start);
    start = end;
  }
  return words;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (!all_digits(text)) return std::nullopt;
  std::int64_t value = std::numeric_limits<std::int64_t>::max();
  std::from_chars(text.data(), text.data() + text.size(), value);
  return negative ? -value : value;
}

std::string_view character_at(std::string_view text, std::size_t offset) {
  std::size_t end = offset + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return text.substr(offset, end - offset);
}

std::string printable(std::string_view text) {
  return replace_controls(
      text, [](char32_t code) -> std::string { return code >= '\t' && code <= '\r' ? " " : "?"; });
}

std::string quote(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  return concat('\'', printable(text.substr(0, length)), length < text.size() ? "...'" : "'");
}

std::string quoted_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

}  // namespace mansuba
