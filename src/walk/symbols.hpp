#pragma once

#include <cstdint>
#include <string>

#include "base/bits.hpp"
#include "mansuba/text.hpp"

namespace mansuba::walk {

/// A set of symbols, by code.
using Symbols = std::uint64_t;

/// The low six bits of ASCII tell apart the upper-case letters, the digits, '#' and '.'. No symbol
/// has code 0, which therefore fills the margins.
constexpr int code_of(char symbol) { return to_upper(symbol) & 63; }
constexpr char symbol_of(int code) { return static_cast<char>(code < 32 ? code + 64 : code); }

inline constexpr int start_code = code_of('K');
inline constexpr int goal_code = code_of('Q');
inline constexpr int wall_code = code_of('#');
inline constexpr Symbols toll_free = bit(start_code) | bit(goal_code) | bit(code_of('.'));

constexpr bool is_symbol(char c) { return is_letter(c) || is_digit(c) || c == '#' || c == '.'; }
constexpr bool is_kind(char c) {
  return is_symbol(c) && !has_bit(toll_free | bit(wall_code), code_of(c));
}

inline Symbols symbols_of(std::string_view text) {
  Symbols symbols = 0;
  for (const char symbol : text) symbols |= bit(code_of(symbol));
  return symbols;
}

/// In ASCII order.
inline std::string spell(Symbols symbols) {
  std::string text;
  for (const int turned : Bits(std::rotl(symbols, 32))) text += symbol_of(turned ^ 32);
  return text;
}

}  // namespace mansuba::walk
