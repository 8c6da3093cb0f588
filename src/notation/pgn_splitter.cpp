#include "notation/pgn_splitter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mansuba/text.hpp"
#include "notation/pgn.hpp"

namespace mansuba::notation {
namespace {

/// Once the moves have begun, only these can matter to where the game ends.
constexpr std::array<bool, 256> is_landmark = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("{;[()*-")) table[static_cast<unsigned char>(c)] = true;
  return table;
}();

/// Past the end of the result that the '-' or '*' at `at` belongs to, if it does.
std::optional<std::size_t> end_of_result(std::string_view text, std::size_t at) {
  if (text[at] == '*') return at + 1;
  std::size_t start = at;
  std::size_t end = at;
  while (start > 0 && !ends_word(text[start - 1])) --start;
  while (end < text.size() && !ends_word(text[end])) ++end;
  return is_result(text.substr(start, end - start)) ? std::optional(end) : std::nullopt;
}

/// Skips to the end of a tag or of the line, and says whether the tag goes on in the next line.
bool skip_tag(std::string_view text, std::size_t& at) {
  const std::size_t stop = text.find_first_of("\"[]", at);
  if (stop != std::string_view::npos && text[stop] == '"') {
    const std::size_t quote_end = end_of_tag_value(text, stop + 1);
    at = std::min(text.find(']', quote_end), text.size() - 1) + 1;
    return quote_end != std::string_view::npos && text[at - 1] != ']';
  }
  at = stop == std::string_view::npos ? text.size() : stop + (text[stop] == ']' ? 1 : 0);
  return stop == std::string_view::npos;
}

}  // namespace

void PgnSplitter::note_start(Game& game, std::size_t offset) {
  if (game.cut.line != 0) return;
  game.cut.line = lines_.line();
  start_in_line_ = offset;
}

bool PgnSplitter::starts_next_game(std::string_view tag, Game& game) {
  if (game.has_fen && tag == game.first_tag) return true;
  if (game.first_tag.empty()) game.first_tag = tag;
  return (tag == "Event" && std::exchange(game.has_event, true)) ||
         (is_same_ignoring_case(tag, "FEN") && std::exchange(game.has_fen, true));
}

std::optional<std::size_t> PgnSplitter::scan(std::string_view text, Game& game) {
  for (std::size_t at = 0; at < text.size();) {
    if (game.in_comment) {
      const std::size_t end = text.find('}', at);
      if (end == std::string_view::npos) break;
      game.in_comment = false;
      at = end + 1;
      continue;
    }
    if (game.in_tag) {
      game.in_tag = skip_tag(text, at);
      continue;
    }
    while (game.has_moves && at + 1 < text.size() &&
           !is_landmark[static_cast<unsigned char>(text[at])])
      ++at;
    const char c = text[at++];
    if (c == ';') break;
    game.in_comment = c == '{';
    if (c == '{' || is_blank(c)) continue;
    note_start(game, at - 1);
    if (c == '[') {
      if (game.has_moves ||
          starts_next_game(text.substr(at, text.find_first_of(" \t\"", at) - at), game))
        return at - 1;
      game.in_tag = true;
      continue;
    }
    game.has_moves = true;
    game.depth += int{c == '('} - int{c == ')'};
    const auto end =
        (c == '-' || c == '*') && game.depth <= 0 ? end_of_result(text, at - 1) : std::nullopt;
    if (end) return end;
  }
  return std::nullopt;
}

std::optional<GameText> PgnSplitter::next() {
  Game game;
  game.cut.text.reserve(1024);
  while (rest_ || (rest_ = lines_.next())) {
    const std::string_view text =
        rest_->starts_with('%') && !game.in_comment ? std::string_view() : *rest_;
    // A comment that is never closed must not swallow the games after it.
    if (game.in_comment && game.after_blank_line && text.starts_with("[Event \"")) {
      if (game.cut.line != 0) break;
      game.in_comment = false;
    }
    game.after_blank_line = trim(text).empty();
    start_in_line_ = 0;
    const std::optional<std::size_t> end = scan(text, game);
    game.cut.is_too_long |= game.cut.text.size() + text.size() > max_game_bytes;
    if (game.cut.line != 0 && !game.cut.is_too_long) {
      game.cut.text.append(text.substr(0, end.value_or(text.size())).substr(start_in_line_)) +=
          '\n';
    }
    if (end) {
      rest_ = text.substr(*end);
      break;
    }
    rest_.reset();
  }
  if (game.cut.line == 0) return std::nullopt;
  return std::move(game.cut);
}

}  // namespace mansuba::notation
