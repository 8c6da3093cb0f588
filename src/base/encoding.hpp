#pragma once

#include <string>
#include <string_view>

namespace mansuba {

/// Old files end in this, and it stays when they are joined.
inline constexpr char dos_end_of_file = '\x1A';

/// Form feeds and typographic spaces become plain ones, byte-order marks and other invisible
/// characters go, and a byte that is not UTF-8 becomes U+FFFD.
std::string clean_text(std::string_view text);

/// `text` with `replace(code)` in the place of each character that could steer a terminal or
/// reorder what it shows, and with U+FFFD for a byte that is not UTF-8.
std::string replace_controls(std::string_view text, std::string (*replace)(char32_t));

}  // namespace mansuba
