// Example, with <mansuba/notation.hpp>:
//   const Setup setup = parse_fen("k7/8/8/8/8/8/8/KN6").setup();
//   assert(square_name(1) == "b1" && piece_letter(setup.men[1]) == 'N');
//   assert(language_named("de")->letter_of(setup.men[1].role) == 'S');
//   assert(spell_placement(tour::placement_of(setup)) == "k7/8/8/8/8/8/8/KN6");
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/fairy.hpp"
#include "mansuba/position.hpp"
#include "mansuba/text.hpp"
#include "mansuba/tour.hpp"

/// The names of squares and men, and boards of any size. Nothing here knows a rule of play.
namespace mansuba {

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
    std::size_t role = 0;
    for (std::size_t index = 0; index < letters.size(); ++index)
      role = letters[index] == letter ? index + 1 : role;
    return static_cast<Role>(role);
  }
  /// A full stop for `none`, and a question mark for a fairy man.
  [[nodiscard]] constexpr char letter_of(Role role) const {
    if (role == Role::none) return '.';
    return role > Role::king ? '?' : letters[static_cast<int>(role) - 1];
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

constexpr std::string_view role_name(Role role) {
  constexpr std::array names{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king"};
  if (const fairy::Man* man = fairy::man_of(role)) return man->name;
  return role > Role::king ? "fairy man" : names[static_cast<int>(role)];
}

constexpr std::string_view color_name(Color color) {
  return color == Color::white ? "White" : "Black";
}

constexpr char role_letter(Role role) { return english.letter_of(role); }

/// From an English letter of either case; `none` for any other character.
constexpr Role role_from_letter(char letter) { return english.role_of(to_upper(letter)); }

/// As in FEN: upper case for White.
constexpr char piece_letter(Piece piece) {
  return piece.color == Color::white ? role_letter(piece.role) : to_lower(role_letter(piece.role));
}

inline std::string square_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

/// White's and Black's. Neutral men count for neither.
std::array<int, 2> count_men(const Setup& setup);
/// "3+4", or with neutral men "3+4+2".
std::string spell_count(const Setup& setup);

/// The first four fields of a FEN, with each right that is set, whether or not the men allow it.
std::string spell_setup(const Setup& setup);

}  // namespace mansuba

namespace mansuba::tour {

struct Placement {
  int files = 8;
  int ranks = 8;
  std::vector<Man> men{};
};

/// To and from the numbering of an 8 x 8 board.
inline int index_of(Square square) { return 8 * square.rank + square.file; }
inline Square square_at(int index) { return {index % 8, index / 8}; }

inline std::string name_of(Square square) {
  return concat(static_cast<char>('a' + square.file), square.rank + 1);
}

Piece piece_on(const std::vector<Man>& men, Square square);

Placement placement_of(const Setup& setup);
inline Placement placement_of(const Puzzle& puzzle) {
  return {puzzle.files, puzzle.ranks, puzzle.men};
}

/// The fairy men in words, a kind and colour an entry: "white grasshopper a1, c3".
std::vector<std::string> legend_of(const Placement& placement);
/// A man in a drawing of letters: his letter or code, in lower case for Black.
std::string letters_of(Piece piece, const Language& language = english);

/// The first field of a FEN, with a fairy man as "(wG)". Every man must be on the board.
std::string spell_placement(const Placement& placement);

}  // namespace mansuba::tour
