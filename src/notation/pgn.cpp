#include "notation/pgn.hpp"

#include <algorithm>
#include <array>

#include "model/fairy_move.hpp"
#include "model/written_move.hpp"

namespace mansuba::notation {
namespace {

std::string unescaped(std::string_view value) {
  if (!contains(value, '\\')) return std::string(value);
  std::string plain;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i).starts_with("\\\"") || value.substr(i).starts_with("\\\\")) ++i;
    plain += value[i];
  }
  return plain;
}

/// "12.", "12..." and the like, which may be joined to the move.
std::string_view without_move_number(std::string_view word) {
  std::size_t digits = 0;
  while (digits < word.size() && is_digit(word[digits])) ++digits;
  if (word.starts_with('0') && (is_null_move(word) || looks_like_move(word))) return word;
  word.remove_prefix(digits);
  while (word.starts_with('.') || word.starts_with("…"))
    word.remove_prefix(character_at(word, 0).size());
  return word;
}

}  // namespace

bool is_remark(std::string_view word) {
  if (word == "--") return false;  // a null move
  if (word.starts_with("e.p") || word == "ep" || word == "N" || word == "mate" || word == "ch" ||
      word == "TN")
    return true;
  // Any other word could be a move in another alphabet, which must not pass in silence.
  constexpr std::string_view signs = "+-=/!?#~*.±∓⩲⩱∞□→↑⇆Δ⊕⨀⊙○⟳≠‡†…−–—";
  for (std::size_t at = 0; at < word.size(); at += character_at(word, at).size()) {
    if (is_letter(word[at]) || !contains(signs, character_at(word, at))) return false;
  }
  return true;
}

bool is_result(std::string_view word) {
  constexpr std::array<std::string_view, 15> results{
      "1-0",     "0-1", "1/2-1/2", "1/2",     "½-½", "1–0", "0–1", "½–½",
      "1/2–1/2", "½",   "0.5-0.5", "0,5-0,5", "1:0", "0:1", "½:½"};
  return std::find(results.begin(), results.end(), word) != results.end();
}

std::string_view tag_value(const Tags& tags, std::string_view name) {
  const auto found = std::find_if(tags.rbegin(), tags.rend(), [name](const Tag& tag) {
    return is_same_ignoring_case(tag.name, name);
  });
  return found == tags.rend() || found->value == "?" ? "" : std::string_view(found->value);
}

bool is_tag_line(std::string_view line) {
  if (!line.starts_with('[')) return false;
  const std::string_view name = trim(line.substr(1, line.find('"') - 1));
  return contains(line, '"') && !name.empty() && std::all_of(name.begin(), name.end(), [](char c) {
           return is_letter(c) || is_digit(c) || c == '_';
         });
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
  movetext_ = rest_;
  for (skip_blanks_and_comments(); rest_.starts_with('['); skip_blanks_and_comments()) {
    read_tag();
    movetext_ = rest_;
  }
}

std::size_t PgnGame::line_of(std::string_view word) const {
  const char* last = game_.text.data() + std::max<std::size_t>(game_.text.size(), 1) - 1;
  return game_.line + std::count(game_.text.data(), std::min(word.data(), last), '\n');
}

void PgnGame::fail(const std::string& cause) const { throw InputError(cause, line_of(rest_)); }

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
  if (tags_.size() == max_tags)
    fail(concat("the game has more than the limit of ", max_tags, " tags"));
  if (tags_.empty()) tags_.reserve(16);
  tags_.push_back({std::string(trim(rest_.substr(1, opening - 1))),
                   unescaped(rest_.substr(opening + 1, closing - opening - 1))});
  rest_.remove_prefix(end + 1);
}

std::string_view PgnGame::take_symbol() {
  std::size_t length = 1;
  // A glyph's number, or a row of dots, may have the next move joined to it.
  const auto goes_on = [this](std::size_t at) {
    if (rest_[0] == '$') return is_digit(rest_[at]);
    return !ends_word(rest_[at]) && !(rest_[at] == '.' && rest_.substr(at).starts_with("..")) &&
           !(rest_[at] == "…"[0] && rest_.substr(at).starts_with("…"));
  };
  while (length < rest_.size() && goes_on(length)) ++length;
  while (rest_.substr(length).starts_with('[') && effect_size(rest_.substr(length)) > 0)
    length += effect_size(rest_.substr(length));
  // In e8(Q) the brackets are no variation.
  if (rest_.size() > length + 2 && rest_[length] == '(' && rest_[length + 2] == ')' &&
      is_upper(rest_[length + 1]) && is_digit(rest_[length - 1]))
    length += 3;
  const std::string_view word = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return word;
}

int PgnGame::take_bracket(int depth) {
  depth += rest_.front() == '(' ? 1 : -1;
  if (depth < 0) fail("a closing bracket has no variation to close");
  if (depth > max_variation_depth)
    fail(concat("variations are nested past the limit of ", max_variation_depth));
  rest_.remove_prefix(1);
  return depth;
}

std::optional<std::string_view> PgnGame::next_move() {
  int depth = 0;
  std::string_view variation_start;
  for (skip_blanks_and_comments(); !rest_.empty(); skip_blanks_and_comments()) {
    const char c = rest_.front();
    if (c == '(' || c == ')') {
      if (depth == 0) variation_start = rest_;
      depth = take_bracket(depth);
      continue;
    }
    if (c == '}') fail("a closing brace has no comment to close");
    std::string_view word = take_symbol();
    if (depth > 0 || c == '$') continue;
    if (!is_letter(c)) word = is_result(word) ? "" : without_move_number(word);
    if ((word.size() > 1 && is_digit(word.back())) || !is_remark(word)) return word;
  }
  if (depth == 0) return std::nullopt;
  rest_ = variation_start;
  fail("a variation is never closed");
}

}  // namespace mansuba::notation
