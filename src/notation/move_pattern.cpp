#include "notation/move_pattern.hpp"

#include <algorithm>

#include "chess/names.hpp"

namespace mansuba::notation {
namespace {

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

std::string_view without_annotations(std::string_view text) {
  while (!text.empty() && !is_letter(text.back()) && !is_digit(text.back())) text.remove_suffix(1);
  return text;
}

/// Figurines become the language's letters, and dashes and crosses their plain forms. Glyphs go.
std::string in_ascii(std::string_view text, const Language& language) {
  constexpr std::string_view figurines = "♙♘♗♖♕♔♟♞♝♜♛♚";
  constexpr std::string_view glyphs = "±∓⩲⩱∞□→↑⇆Δ⊕⨀⊙○⟳≠‡†\uFE0E\uFE0F";
  std::string plain;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size()) {
    const std::string_view character = character_at(text, at);
    if (is_ascii(character[0])) {
      plain += character;
    } else if (contains(figurines, character)) {
      const std::size_t index = figurines.find(character) / character.size() % 6;
      plain.append(index == 0 ? 0 : 1, language.letters[index]);
    } else if (contains("–—−‐‑", character)) {
      plain += '-';
    } else if (!contains(glyphs, character)) {
      plain +=
          character == "×" ? 'x' : 'Z';  // no language has Z, so a strange letter spoils the move
    }
  }
  return plain;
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

/// Lower-case letters are English in any language, as UCI writes them.
Role written_role(char letter, const Language& language) {
  return is_lower(letter) ? english.role_of(to_upper(letter)) : language.role_of(letter);
}

/// Removes "=Q", "Q", "q", "/Q" or "(Q" from the end.
Role take_promotion(std::string_view& text, const Language& language) {
  const Role role = text.empty() ? Role::none : written_role(text.back(), language);
  if (role == Role::none) return role;
  text.remove_suffix(1);
  if (!text.empty() && contains("=/(", text.back())) text.remove_suffix(1);
  return role;
}

std::optional<MovePattern> parse_ascii(std::string_view text, Color turn,
                                       const Language& language) {
  text = without_annotations(text);
  if (text.size() < 2) return std::nullopt;
  if (text[0] == 'O' || text[0] == '0' || text[0] == 'o') return parse_castling(text, turn);

  MovePattern pattern;
  if (!is_rank(text.back())) {
    if (text.ends_with("e.p")) text.remove_suffix(3);
    if (text.ends_with("ep")) text.remove_suffix(2);
    text = without_annotations(text);
    pattern.promotion = take_promotion(text, language);
  }
  if (text.size() < 2 || !is_rank(text.back()) || !is_file(text[text.size() - 2]))
    return std::nullopt;
  pattern.to = 8 * (text.back() - '1') + (text[text.size() - 2] - 'a');
  text.remove_suffix(2);
  if (!text.empty() &&
      (text.back() == 'x' || text.back() == '-' || text.back() == ':' || text.back() == '*'))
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
    pattern.role = written_role(text[0], language);
    if (text.size() > 1 || pattern.role == Role::none) return std::nullopt;
  } else if (!has_file || !has_rank) {
    pattern.role = Role::pawn;
  }
  if (pattern.role == Role::pawn && !has_file)
    pattern.from &= chess::file_squares(chess::file_of(pattern.to));
  return pattern;
}

}  // namespace

std::optional<MovePattern> parse_move_pattern(std::string_view text, Color turn,
                                              const Language& language) {
  if (std::all_of(text.begin(), text.end(), is_ascii)) return parse_ascii(text, turn, language);
  return parse_ascii(in_ascii(text, language), turn, language);
}

bool looks_like_move(std::string_view text) {
  return std::any_of(languages.begin(), languages.end(), [text](const Language& language) {
    return parse_move_pattern(text, Color::white, language).has_value();
  });
}

bool is_null_move(std::string_view text) {
  return text == "--" || text == "0000" || text == "Z0" || text == "@@@@" || text == "null";
}

}  // namespace mansuba::notation
