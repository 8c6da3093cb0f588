#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/piece.hpp"

namespace mansuba::compose {

inline constexpr int most_men = 16;
inline constexpr int most_targets = 12;

/// The men that a puzzle must have: these, so many, or with neither any.
struct Material {
  std::vector<Piece> men{};
  std::optional<int> count{};
};

/// Reads "KRNvKP", with White's men first, or a number. Throws `InputError`.
Material parse_material(std::string_view text);

/// What a puzzle is to be like.
struct Wish {
  /// "mate", "helpmate" or the name of a tour's rules.
  std::string kind;
  int moves = 0;
  Material material{};
  /// These three are for tours. Under `capture` the targets are the black men.
  std::optional<int> targets{};
  int files = 8;
  int ranks = 8;

  [[nodiscard]] bool is_tour() const { return kind != "mate" && kind != "helpmate"; }
};

std::vector<std::string> kinds();

/// Throws `InputError`, with the reason, for a wish that plainly cannot be met.
void validate(const Wish& wish);

}  // namespace mansuba::compose
