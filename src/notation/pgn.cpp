#include "notation/pgn.hpp"

#include <algorithm>
#include <array>

namespace mansuba::notation {
namespace {

constexpr auto npos = std::string_view::npos;

std::string unescaped(std::string_view value) {
  std::string plain;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i).starts_with("\\\"") || value.substr(i).starts_with("\\\\")) ++i;
    plain += value[i];
  }
  return plain == "?" ? "" : plain;
}

std::string* field_for(Tags& tags, std::string_view name) {
  using Field = std::pair<std::string_view, std::string Tags::*>;
  constexpr std::array<Field, 7> fields{{{"event", &Tags::event},
                                         {"white", &Tags::white},
                                         {"black", &Tags::black},
                                         {"fen", &Tags::fen},
                                         {"setup", &Tags::set_up},
                                         {"variant", &Tags::variant},
                                         {"stipulation", &Tags::stipulation}}};
  const auto same_letter = [](char known, char written) { return known == to_lower(written); };
  for (const auto& [known, field] : fields) {
    if (std::equal(known.begin(), known.end(), name.begin(), name.end(), same_letter))
      return &(tags.*field);
  }
  return nullptr;
}

/// "12.", "12..." and the like, which may be joined to the move.
std::string_view without_move_number(std::string_view word) {
  std::size_t digits = 0;
  while (digits < word.size() && is_digit(word[digits])) ++digits;
  if (word.starts_with("0-0")) return word;
  word.remove_prefix(digits);
  while (word.starts_with('.') || word.starts_with("…"))
    word.remove_prefix(character_at(word, 0).size());
  return word;
}

/// Evaluations such as +- and ±, a novelty's N, and an "e.p." that stands apart.
bool is_remark(std::string_view word) {
  if (word == "--") return false;  // a null move
  if (word.starts_with("e.p") || word == "ep" || word == "N" || word == "mate") return true;
  // Any other word could be a move in another alphabet, which must not pass in silence.
  constexpr std::string_view signs = "+-=/!?#~*.±∓⩲⩱∞□→↑⇆Δ⊕⨀−–";
  for (std::size_t at = 0; at < word.size(); at += character_at(word, at).size()) {
    if (is_letter(word[at]) || !contains(signs, character_at(word, at))) return false;
  }
  return true;
}

}  // namespace

bool is_result(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "1/2" || word == "½-½" ||
         word == "1–0" || word == "0–1";
}

std::size_t end_of_tag_value(std::string_view text, std::size_t from) {
  std::size_t escaped_end = npos;
  for (std::size_t at = from; at < text.size() && text[at] != '\n'; ++at) {
    const bool is_escaped = text[at] == '\\' && at + 1 < text.size() && text[at + 1] != '\n';
    at += is_escaped ? 1 : 0;
    if (text[at] != '"') continue;
    const std::size_t next = text.find_first_not_of(" \t", at + 1);
    if (next != npos && text[next] != ']' && text[next] != '\n') continue;
    if (!is_escaped) return at;
    escaped_end = at;  // it may be a Windows path that ends in a backslash
  }
  return escaped_end;
}

PgnGame::PgnGame(const GameText& game) : game_(game), rest_(game.text) {
  if (game.is_too_long)
    fail(concat("the game is longer than the limit of ", max_game_bytes, " bytes"));
  for (skip_blanks_and_comments(); rest_.starts_with('['); skip_blanks_and_comments()) read_tag();
}

void PgnGame::fail(const std::string& cause) const {
  const std::string_view read =
      std::string_view(game_.text)
          .substr(0, game_.text.size() - std::max<std::size_t>(rest_.size(), 1));
  throw InputError(cause, game_.line + std::count(read.begin(), read.end(), '\n'));
}

void PgnGame::skip_past(char closer, std::string_view what) {
  const std::size_t end = rest_.find(closer);
  if (end == npos) fail(concat(what, " is never closed"));
  rest_.remove_prefix(end + 1);
}

void PgnGame::skip_blanks_and_comments() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    if (is_blank(c)) {
      rest_.remove_prefix(1);
    } else if (c == '{' || c == ';' || c == '<') {
      skip_past(c == '{' ? '}' : c == ';' ? '\n' : '>', "a comment");
    } else {
      return;
    }
  }
}

void PgnGame::read_tag() {
  const std::size_t opening = rest_.find_first_of("\"[]", 1);
  const std::size_t closing =
      opening != npos && rest_[opening] == '"' ? end_of_tag_value(rest_, opening + 1) : npos;
  const std::size_t end = closing == npos ? npos : rest_.find_first_not_of(" \t\n", closing + 1);
  if (end == npos || rest_[end] != ']')
    fail(concat("expected a tag such as [Event \"name\"], but found ",
                quote(rest_.substr(0, rest_.find('\n')))));
  if (std::string* field = field_for(tags_, trim(rest_.substr(1, opening - 1)))) {
    *field = unescaped(rest_.substr(opening + 1, closing - opening - 1));
  }
  rest_.remove_prefix(end + 1);
}

std::string_view PgnGame::take_symbol() {
  std::size_t length = 1;
  while (length < rest_.size() && !ends_word(rest_[length])) ++length;
  // In e8(Q) the brackets are no variation.
  if (rest_.size() > length + 2 && rest_[length] == '(' && rest_[length + 2] == ')' &&
      contains("QRBN", rest_[length + 1]))
    length += 3;
  const std::string_view word = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return word;
}

std::optional<std::string_view> PgnGame::next_move() {
  int depth = 0;
  std::string_view variation_start;
  for (skip_blanks_and_comments(); !rest_.empty(); skip_blanks_and_comments()) {
    const char c = rest_.front();
    if (c == '(' || c == ')') {
      if (depth == 0) variation_start = rest_;
      depth += c == '(' ? 1 : -1;
      if (depth < 0) fail("a closing bracket has no variation to close");
      if (depth > max_variation_depth)
        fail(concat("variations are nested past the limit of ", max_variation_depth));
      rest_.remove_prefix(1);
      continue;
    }
    if (c == '}') fail("a closing brace has no comment to close");
    std::string_view word = take_symbol();
    if (depth > 0 || c == '$') continue;
    if (!is_letter(c)) word = is_result(word) ? "" : without_move_number(word);
    if (!is_remark(word)) return word;
  }
  if (depth == 0) return std::nullopt;
  rest_ = variation_start;
  fail("a variation is never closed");
}

}  // namespace mansuba::notation
