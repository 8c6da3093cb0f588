#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace mansuba {

/// Old files end in this, and it stays when they are joined.
inline constexpr char dos_end_of_file = '\x1A';

enum class Encoding : std::uint8_t { bytes, utf16_little, utf16_big };

/// Tells UTF-16 by its byte-order mark, or by the zero bytes of its first two characters.
Encoding detect_encoding(std::string_view start);

/// Appends the whole characters of `utf16` to `utf8`, and returns the number of bytes used.
std::size_t append_utf16(std::string_view utf16, Encoding encoding, std::string& utf8);

bool is_utf8(std::string_view text);

/// Valid UTF-8 from UTF-8 or Windows-1252 (which includes Latin-1). Form feeds and typographic
/// spaces become plain ones, and byte-order marks and other invisible characters go.
std::string clean_text(std::string_view text);

/// `text` with `replace(code)` in the place of each character that could steer a terminal or
/// reorder what it shows, and with any stray byte read as Windows-1252.
std::string replace_controls(std::string_view text, std::string (*replace)(char32_t));

}  // namespace mansuba
