#pragma once

#include <array>
#include <string_view>

#include "mansuba/piece.hpp"

namespace mansuba::board {

/// A language's letters for the men.
struct Language {
  std::string_view code;
  std::string_view name;
  /// Pawn, knight, bishop, rook, queen and king.
  std::string_view letters;

  /// From an upper-case letter; `none` for any other character.
  [[nodiscard]] constexpr Role role_of(char letter) const {
    // No language gives S another meaning, and problemists write it in English too.
    if (letter == 'S') return Role::knight;
    const std::size_t index = letters.find(letter);
    return index == std::string_view::npos ? Role::none : static_cast<Role>(index + 1);
  }
  [[nodiscard]] constexpr char letter_of(Role role) const {
    return letters[static_cast<int>(role) - 1];
  }
};

inline constexpr std::array<Language, 6> languages{{{"en", "English", "PNBRQK"},
                                                    {"de", "German", "BSLTDK"},
                                                    {"fr", "French", "PCFTDR"},
                                                    {"es", "Spanish", "PCATDR"},
                                                    {"it", "Italian", "PCATDR"},
                                                    {"nl", "Dutch", "OPLTDK"}}};
inline constexpr const Language& english = languages[0];

/// By its code or its English name. Throws `InputError`.
const Language* language_named(std::string_view name);

}  // namespace mansuba::board
