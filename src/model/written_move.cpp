#include "model/written_move.hpp"

#include <algorithm>

namespace mansuba::notation {
namespace {

std::string_view without_annotations(std::string_view text) {
  while (!text.empty() && !is_letter(text.back()) && !is_digit(text.back())) text.remove_suffix(1);
  return text;
}

/// Dashes and crosses become their plain forms, and glyphs go.
std::string in_ascii(std::string_view text) {
  constexpr std::string_view glyphs = "±∓⩲⩱∞□→↑⇆Δ⊕⨀⊙○⟳≠‡†\uFE0E\uFE0F";
  std::string plain;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size()) {
    const std::string_view character = character_at(text, at);
    if (is_ascii(character[0])) {
      plain += character;
    } else if (contains("–—−‐‑", character)) {
      plain += '-';
    } else if (!contains(glyphs, character)) {
      plain += character == "×" || character == "х"
                   ? 'x'
                   : 'Z';  // no language has Z, so a strange letter spoils the move
    }
  }
  return plain;
}

std::optional<WrittenMove> parse_castling(std::string_view text) {
  if (text.find_first_not_of("O0o-") != std::string_view::npos) return std::nullopt;
  const std::size_t circles = text.size() - std::count(text.begin(), text.end(), '-');
  if (circles != 2 && circles != 3) return std::nullopt;
  return WrittenMove{circles == 2 ? Castling::king_side : Castling::queen_side, Role::king};
}

/// Removes a rank's number from the end of `text`.
std::optional<int> take_last_rank(std::string_view& text, int side) {
  int rank = 0;
  std::size_t digits = 0;
  for (int weight = 1; digits < std::min<std::size_t>(text.size(), side > 9 ? 2 : 1) &&
                       is_digit(text[text.size() - 1 - digits]);
       weight *= 10)
    rank += weight * (text[text.size() - ++digits] - '0');
  // On a tour's board, a square past the edge is for the referee to object to.
  if (rank == 0 || (side <= 9 && rank > side)) return std::nullopt;
  text.remove_suffix(digits);
  return rank - 1;
}

bool is_file(char c, int side) { return c >= 'a' && c < 'a' + side; }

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

std::optional<WrittenMove> parse_ascii(std::string_view text, const Language& language, int side) {
  text = without_annotations(text);
  if (text.ends_with('x') || text.ends_with('X'))
    text.remove_suffix(1);  // the Russian sign for mate
  if (text.size() < 2) return std::nullopt;
  if (text[0] == 'O' || text[0] == '0' || text[0] == 'o') {
    if (const auto castling = parse_castling(text)) return castling;
  }
  WrittenMove move;
  if (!is_digit(text.back())) {
    if (text.ends_with("e.p")) text.remove_suffix(3);
    if (text.ends_with("ep")) text.remove_suffix(2);
    text = without_annotations(text);
    move.promotion = take_promotion(text, language);
  }
  const std::optional<tour::Square> to = take_last_square(text, side);
  if (!to) return std::nullopt;
  move.to = *to;
  if (text.empty()) return move;
  if (text.back() == 'x' || text.back() == '-' || text.back() == ':' || text.back() == '*')
    text.remove_suffix(1);
  move.from_rank = take_last_rank(text, side);
  // Past the h-file, a lone lower-case letter is a man's if it can be.
  if (!text.empty() && is_file(text.back(), side) &&
      (text.back() <= 'h' || move.from_rank || text.size() > 1 ||
       written_role(text.back(), language) == Role::none)) {
    move.from_file = text.back() - 'a';
    text.remove_suffix(1);
  }
  if (text.empty()) return move;
  move.role = written_role(text[0], language);
  return text.size() == 1 && move.role != Role::none ? std::optional(move) : std::nullopt;
}

}  // namespace

std::optional<tour::Square> take_last_square(std::string_view& text, int side) {
  std::string_view rest = text;
  const std::optional<int> rank = take_last_rank(rest, side);
  if (!rank || rest.empty() || !is_file(rest.back(), side)) return std::nullopt;
  text = rest.substr(0, rest.size() - 1);
  return tour::Square{rest.back() - 'a', *rank};
}

std::optional<WrittenMove> parse_written_move(std::string_view text, const Language& language,
                                              int side) {
  if (std::all_of(text.begin(), text.end(), is_ascii)) return parse_ascii(text, language, side);
  return parse_ascii(in_ascii(with_latin_men(text, language)), language, side);
}

std::string with_latin_men(std::string_view text, const Language& language) {
  // In the order of the roles, but with "Кр" before "К".
  constexpr std::array<std::string_view, 6> names{"♙ ♟ пп. п. пп п", "♘ ♞ К", "♗ ♝ С",
                                                  "♖ ♜ Л",           "♕ ♛ Ф", "♔ ♚ Кр Кp Kр"};
  std::string latin(text);
  if (std::all_of(text.begin(), text.end(), is_ascii)) return latin;
  for (std::size_t role = names.size(); role-- > 0;) {
    for (const std::string_view name : split_words(names[role]))
      latin = replaced(std::move(latin), name, language.letters.substr(role, 1));
  }
  return replaced(replaced(replaced(std::move(latin), "а", "a"), "с", "c"), "е", "e");
}

bool has_square(std::string_view word) {
  return std::adjacent_find(word.begin(), word.end(), [](char a, char b) {
           return is_letter(a) && is_digit(b);
         }) != word.end();
}

bool looks_like_move(std::string_view text) {
  return std::any_of(languages.begin(), languages.end(), [text](const Language& language) {
    return parse_written_move(text, language).has_value();
  });
}

bool is_null_move(std::string_view text) {
  return text == "--" || text == "0000" || text == "Z0" || text == "@@@@" || text == "null";
}

}  // namespace mansuba::notation
