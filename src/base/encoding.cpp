#include "base/encoding.hpp"

#include <array>

namespace mansuba {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

void append_utf8(char32_t code, std::string& text) {
  const int trailing = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[trailing] | (code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i)
    text += static_cast<char>(0x80 | ((code >> (6 * i)) & 63));
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view above_latin1 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? above_latin1[byte - 0x80] : byte;
}

/// Takes a UTF-8 character from the front, or else one byte as Windows-1252.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t trailing =
      (lead >= 0xC0 ? 1 : 0) + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  bool valid = trailing > 0 && lead < 0xF8 && trailing < text.size();
  char32_t code = lead & (0x3F >> trailing);
  for (std::size_t i = 1; valid && i <= trailing; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  valid = valid && code >= smallest[trailing] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800;
  text.remove_prefix(valid ? trailing + 1 : 1);
  return valid ? code : from_windows_1252(lead);
}

bool is_typographic_space(char32_t code) {
  return code == '\v' || code == '\f' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) ||
         code == 0x202F || code == 0x3000;
}

bool is_invisible(char32_t code) {
  return code == dos_end_of_file || code == 0xFEFF || code == 0x200B || code == 0x200E ||
         code == 0x200F || code == 0x2060;
}

bool is_control(char32_t code) {
  const bool sets_direction = code == 0x61C || code == 0x200E || code == 0x200F ||
                              (code >= 0x202A && code <= 0x202E) ||
                              (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
         sets_direction;
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  if (start.size() < 4) return Encoding::bytes;
  if (start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0)
    return Encoding::utf16_little;
  if (start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0) return Encoding::utf16_big;
  return Encoding::bytes;
}

std::size_t append_utf16(std::string_view utf16, Encoding encoding, std::string& utf8) {
  const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(utf16[at + high]) << 8 |
           static_cast<unsigned char>(utf16[at + 1 - high]);
  };
  std::size_t used = 0;
  for (; used + 2 <= utf16.size(); used += 2) {
    char32_t code = unit(used);
    if ((code & 0xFC00) == 0xD800) {
      if (used + 4 > utf16.size()) break;
      if ((unit(used + 2) & 0xFC00) == 0xDC00) {
        used += 2;
        code = 0x10000 + ((code & 0x3FF) << 10 | (unit(used) & 0x3FF));
      }
    }
    append_utf8((code & ~0x7FFU) == 0xD800 ? replacement_character : code, utf8);
  }
  return used;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = text.size();
    if (take_character(text) >= 0x80 && text.size() + 1 == size) return false;
  }
  return true;
}

std::string replace_controls(std::string_view text, std::string (*replace)(char32_t)) {
  unsigned char unusual = 0;
  for (const char c : text) unusual |= static_cast<unsigned char>(c - ' ') > '~' - ' ' ? 1 : 0;
  if (unusual == 0) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (is_control(code)) {
      safe += replace(code);
    } else {
      append_utf8(code, safe);
    }
  }
  return safe;
}

std::string clean_text(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (!is_invisible(code)) append_utf8(is_typographic_space(code) ? U' ' : code, clean);
  }
  return clean;
}

}  // namespace mansuba
