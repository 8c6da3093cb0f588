#include <algorithm>

#include "mansuba/board.hpp"
#include "mansuba/fairy.hpp"

namespace mansuba::fairy {
namespace {

/// In each of Popeye's languages: the letters for white, black and neutral, and that for royal.
constexpr std::array<std::string_view, 3> colors{"wbn", "wsn", "bnu"};
constexpr std::string_view royal = "rkr";

}  // namespace

std::string_view code_of(Role role, std::size_t dialect) {
  if (role == Role::knight && dialect == 0) return "S";
  if (role != Role::none && role <= Role::king)
    return languages[dialect].letters.substr(static_cast<std::size_t>(role) - 1, 1);
  if (man_of(role) == nullptr) return role == Role::none ? "." : "?";
  std::string_view codes = man_of(role)->codes;
  for (; dialect > 0 && contains(codes, ' '); --dialect) take_until(codes, ' ');
  return take_until(codes, ' ');
}

std::optional<Role> role_coded(std::string_view code, std::size_t dialect) {
  if (code == "NN") code = "N";
  for (int role = 1; static_cast<Role>(role) < role_at(men.size()); ++role) {
    if (is_same_ignoring_case(code, code_of(static_cast<Role>(role), dialect)))
      return static_cast<Role>(role);
  }
  return std::nullopt;
}

std::string token_of(Piece piece, std::size_t dialect) {
  return concat(colors[dialect][piece.is_neutral ? 2 : static_cast<int>(piece.color)],
                royal.substr(dialect, piece.is_royal ? 1 : 0), code_of(piece.role, dialect));
}

std::optional<Piece> piece_of(std::string_view token, std::size_t dialect) {
  const std::size_t color = token.empty() ? npos : colors[dialect].find(token[0]);
  if (color == npos) return std::nullopt;
  token.remove_prefix(1);
  const bool is_royal = take_prefix(token, royal.substr(dialect, 1));
  const std::optional<Role> role = role_coded(token, dialect);
  if (!role || std::any_of(token.begin(), token.end(), is_lower)) return std::nullopt;
  return Piece{*role, static_cast<Color>(color % 2), color == 2, is_royal && role != Role::king};
}

std::string name_of(Piece piece) {
  return concat(piece.is_neutral ? "neutral" : lowercase(color_name(piece.color)),
                piece.is_royal ? " royal " : " ", role_name(piece.role));
}

}  // namespace mansuba::fairy
