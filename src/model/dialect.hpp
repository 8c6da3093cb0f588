#pragma once

#include <span>

#include "mansuba/board.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::problem {

/// One of the three languages of Popeye's input, in which twins and lists of men are written.
struct Dialect {
  /// A word in English, German and French.
  using Word = std::array<std::string_view, 3>;

  std::size_t index = 0;
  /// In a printed twin N is the knight, unless the problem has these.
  bool has_nightriders = false;

  [[nodiscard]] const Language& language() const { return languages[index]; }
  [[nodiscard]] std::string_view operator()(const Word& word) const { return word[index]; }

  /// Whether `typed` is `word` or its start, in any case.
  [[nodiscard]] bool abbreviates(std::string_view typed, const Word& word) const {
    return !typed.empty() && is_same_ignoring_case(typed, word[index].substr(0, typed.size()));
  }
  /// The one word of `words` that `typed` is, or else abbreviates.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view typed,
                                                std::span<const Word> words) const {
    std::optional<std::size_t> found;
    int fitting = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!abbreviates(typed, words[i])) continue;
      if (typed.size() == words[i][index].size()) return i;
      found = i;
      ++fitting;
    }
    return fitting == 1 ? found : std::nullopt;
  }
};

inline constexpr std::array<Dialect, 3> dialects{{{0}, {1}, {2}}};

// Squares and men as Popeye's input lists them. Each call takes what it reads from the front of
// `text`, and throws `InputError`.

/// Where the names of unknown men are added. Without such a list they are refused.
using UnknownMen = std::vector<FairyName>;

struct PlacedMan {
  Square square;
  Piece piece;
};

/// The squares of a word such as "a2b2c2"; none for any other word.
std::vector<Square> squares_in(std::string_view word);

/// One or more squares, in any number of words, but no more words than hold `most`.
std::vector<Square> take_squares(std::string_view& text, std::string_view purpose,
                                 std::size_t most = 64);

Role role_named(std::string_view name, const Dialect& dialect, UnknownMen* unknown_men);
Role unknown_role_named(std::string_view name, UnknownMen* unknown_men);

/// "white Kc8 Pa2b2 black Ka8", up to the first word that is no part of such a list.
std::vector<PlacedMan> take_men(std::string_view& text, const Dialect& dialect,
                                UnknownMen* unknown_men);

}  // namespace mansuba::problem
