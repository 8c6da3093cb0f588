#include <array>

#include "mansuba/text.hpp"

namespace mansuba {
namespace {

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Takes a UTF-8 character from the front, or else one byte as U+FFFD.
Character take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t trailing =
      (lead >= 0xC0 ? 1 : 0) + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  bool valid = lead < 0x80 || (trailing > 0 && lead < 0xF8 && trailing < text.size());
  char32_t code = trailing == 0 ? lead : lead & (0x3F >> trailing);
  for (std::size_t i = 1; valid && i <= trailing; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  valid = valid && code >= smallest[trailing] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800;
  const std::string_view bytes = text.substr(0, valid ? trailing + 1 : 1);
  text.remove_prefix(bytes.size());
  return valid ? Character{code, bytes} : Character{0xFFFD, "\uFFFD"};
}

bool is_typographic_space(char32_t code) {
  return code == '\v' || code == '\f' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) ||
         code == 0x202F || code == 0x3000;
}

bool is_invisible(char32_t code) {
  return code == 0x1A || code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F ||
         code == 0x2060;
}

bool is_control(char32_t code) {
  const bool sets_direction = code == 0x61C || code == 0x200E || code == 0x200F ||
                              (code >= 0x202A && code <= 0x202E) ||
                              (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
         sets_direction;
}

}  // namespace

std::string replace_controls(std::string_view text, std::string (*replace)(char32_t)) {
  unsigned char unusual = 0;
  for (const char c : text) unusual |= static_cast<unsigned char>(c - ' ') > '~' - ' ' ? 1 : 0;
  if (unusual == 0) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (is_control(code)) {
      safe += replace(code);
    } else {
      safe += bytes;
    }
  }
  return safe;
}

std::string clean_text(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const auto [code, bytes] = take_character(text);
    if (!is_invisible(code)) clean += is_typographic_space(code) ? " " : bytes;
  }
  return clean;
}

}  // namespace mansuba
