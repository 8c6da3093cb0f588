#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "mansuba/board.hpp"

namespace mansuba::problem {

/// One of the three languages of Popeye's input, in which twins and lists of men are written.
struct Dialect {
  /// A word in English, German and French.
  using Word = std::array<std::string_view, 3>;

  std::size_t index = 0;

  [[nodiscard]] const Language& language() const { return languages[index]; }
  [[nodiscard]] std::string_view operator()(const Word& word) const { return word[index]; }

  /// Whether `typed` is `word` or its start, in any case.
  [[nodiscard]] bool abbreviates(std::string_view typed, const Word& word) const;
  /// The one word of `words` that `typed` is, or else abbreviates.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view typed,
                                                std::span<const Word> words) const;
};

inline constexpr std::array<Dialect, 3> dialects{{{0}, {1}, {2}}};

}  // namespace mansuba::problem
