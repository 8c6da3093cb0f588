// Example:
//   assert(concat("mate in ", 2, '.') == "mate in 2.");
//   assert(count_of(split_words("Ra6, bxa6", ",").size(), "move") == "2 moves");
//   assert(quote("a\x1B[2J") == "'a?[2J'");
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// Words and numbers in text, and a user's text made safe to show.
namespace mansuba {

inline constexpr auto npos = std::string_view::npos;

namespace detail {
inline std::string_view text_of(std::string_view text) { return text; }
template <class Number>
auto text_of(const Number& number) -> decltype(std::to_string(number)) {
  return std::to_string(number);
}
inline std::string_view text_of(const char& letter) { return {&letter, 1}; }
std::string joined(std::initializer_list<std::string_view> parts);
}  // namespace detail

/// Joins strings, characters and integers.
template <class... Parts>
std::string concat(const Parts&... parts) {
  return detail::joined({detail::text_of(parts)...});
}

/// The names of `items` with `separator` between them.
template <class Items, class Name>
std::string join(const Items& items, std::string_view separator, Name name) {
  std::string text;
  bool first = true;
  for (const auto& item : items) {
    text += first ? "" : separator;
    text += name(item);
    first = false;
  }
  return text;
}

template <class Items>
std::string join(const Items& items, std::string_view separator) {
  return join(items, separator, [](const auto& item) -> const auto& { return item; });
}

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool contains(std::string_view text, char c) {
  // Most texts are a few signs, for which a call costs more than the search.
  if (text.size() > 12) return text.find(c) != npos;
  bool is_found = false;
  for (const char other : text) is_found |= other == c;
  return is_found;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string lowercase(std::string_view text);
bool is_same_ignoring_case(std::string_view a, std::string_view b);
/// Whether `word` is one of the blank-separated words of `list`.
bool is_one_of(std::string_view word, std::string_view list);
std::string_view trim(std::string_view text);
bool all_digits(std::string_view text);

/// Removes the first blank-separated word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

/// Removes all up to the first `end`, and that too, from `text`, and returns it without the `end`.
constexpr std::string_view take_until(std::string_view& text, char end) {
  const std::string_view piece = text.substr(0, text.find(end));
  text.remove_prefix(piece.size() + (piece.size() < text.size() ? 1 : 0));
  return piece;
}

/// Removes `prefix` from the front of `text`, and says whether it was there.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool is_there = text.starts_with(prefix);
  if (is_there) text.remove_prefix(prefix.size());
  return is_there;
}

/// `text` with `replacement` in the place of each `part`.
std::string replaced(std::string text, std::string_view part, std::string_view replacement);

/// The non-empty pieces of `text` between blanks and any of `separators`.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = "");

/// Nothing unless all of `text` is an integer. One too large for the type is clamped, so that
/// callers report it as out of range.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// The whole UTF-8 character that starts at `offset`.
std::string_view character_at(std::string_view text, std::size_t offset);

/// Form feeds and typographic spaces become plain ones, byte-order marks and other invisible
/// characters go, and a byte that is not UTF-8 becomes U+FFFD.
std::string clean_text(std::string_view text);

/// `text` with `replace(code)` in the place of each character that could steer a terminal or
/// reorder what it shows, and with U+FFFD for a byte that is not UTF-8.
std::string replace_controls(std::string_view text, std::string (*replace)(char32_t));

/// `text` with control and direction characters replaced, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// A user's text for a message: printable, cut short and in quotation marks.
std::string quote(std::string_view text);

/// A string as EPD and PGN write it: printable, in quotation marks, with backslashes before those
/// and themselves.
std::string quoted_string(std::string_view text);

/// "1 move", "2 moves".
std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace mansuba
