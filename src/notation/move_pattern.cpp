#include "notation/move_pattern.hpp"

#include "chess/names.hpp"

namespace mansuba::notation {
namespace {

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }
bool is_annotation(char c) { return c == '+' || c == '#' || c == '!' || c == '?'; }

std::string_view without_annotations(std::string_view text) {
  while (!text.empty() && is_annotation(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<MovePattern> parse_castling(std::string_view text, Color turn) {
  int circles = 0;
  for (const char c : text) {
    if (!contains("O0o-", c)) return std::nullopt;
    circles += c == '-' ? 0 : 1;
  }
  if (circles != 2 && circles != 3) return std::nullopt;
  const chess::Castling& castling = chess::castlings[2 * chess::index_of(turn) + circles - 2];
  return MovePattern{Role::king, bit(castling.king_from), castling.king_to};
}

/// Problemists write S for the knight.
Role written_role(char letter) {
  return to_upper(letter) == 'S' ? Role::knight : chess::role_from_letter(letter);
}

/// Removes "=Q", "Q", "q", "/Q" or "(Q)" from the end.
Role take_promotion(std::string_view& text) {
  if (text.ends_with(')')) text.remove_suffix(1);
  const Role role = text.empty() ? Role::none : written_role(text.back());
  if (role == Role::none) return role;
  text.remove_suffix(1);
  if (!text.empty() && contains("=/(", text.back())) text.remove_suffix(1);
  return role;
}

}  // namespace

std::optional<MovePattern> parse_move_pattern(std::string_view text, Color turn) {
  text = without_annotations(text);
  if (text.size() < 2) return std::nullopt;
  if (text[0] == 'O' || text[0] == '0' || text[0] == 'o') return parse_castling(text, turn);

  MovePattern pattern;
  if (!is_rank(text.back())) {
    if (text.ends_with("e.p.")) text.remove_suffix(4);
    if (text.ends_with("ep")) text.remove_suffix(2);
    text = without_annotations(text);
    pattern.promotion = take_promotion(text);
  }
  if (text.size() < 2 || !is_rank(text.back()) || !is_file(text[text.size() - 2]))
    return std::nullopt;
  pattern.to = 8 * (text.back() - '1') + (text[text.size() - 2] - 'a');
  text.remove_suffix(2);
  if (!text.empty() && (text.back() == 'x' || text.back() == '-' || text.back() == ':'))
    text.remove_suffix(1);

  const bool has_rank = !text.empty() && is_rank(text.back());
  if (has_rank) {
    pattern.from &= chess::rank_squares(text.back() - '1');
    text.remove_suffix(1);
  }
  const bool has_file = !text.empty() && is_file(text.back());
  if (has_file) {
    pattern.from &= chess::file_squares(text.back() - 'a');
    text.remove_suffix(1);
  }
  if (!text.empty()) {
    pattern.role = written_role(text[0]);
    if (text.size() > 1 || pattern.role == Role::none) return std::nullopt;
  } else if (!has_file || !has_rank) {
    pattern.role = Role::pawn;
  }
  if (pattern.role == Role::pawn && !has_file)
    pattern.from &= chess::file_squares(chess::file_of(pattern.to));
  return pattern;
}

}  // namespace mansuba::notation
