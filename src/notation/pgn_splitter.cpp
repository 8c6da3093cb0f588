
#include <algorithm>
#include <array>
#include <utility>

#include "model/fairy_move.hpp"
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

/// Looks for the end of one game, a line at a time.
struct GameScanner {
  bool has_started = false;
  /// Where in its first line it starts.
  std::size_t start = 0;
  bool has_moves = false;
  std::string first_tag;
  bool has_event = false;
  bool has_fen = false;
  bool in_tag = false;
  bool in_comment = false;
  int depth = 0;

  /// Notes a tag of a game without moves so far. A puzzle may be tags alone, so a repeat ends it.
  bool starts_next_game(std::string_view tag) {
    if (has_fen && tag == first_tag) return true;
    if (first_tag.empty()) first_tag = tag;
    return (tag == "Event" && std::exchange(has_event, true)) ||
           (is_same_ignoring_case(tag, "FEN") && std::exchange(has_fen, true));
  }

  /// False if the bracket before `at` starts the next game.
  bool open_bracket(std::string_view text, std::size_t& at) {
    if (!has_moves) {
      in_tag = !starts_next_game(text.substr(at, text.find_first_of(" \t\"", at) - at));
      return in_tag;
    }
    // "Rxb5[+bSg8]" has an effect of fairy chess, and no tag.
    const std::size_t effect = effect_size(text.substr(at - 1));
    at += effect > 0 ? effect - 1 : 0;
    return effect > 0;
  }

  /// Where in `text` the game ends, if it does.
  std::optional<std::size_t> scan(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      if (in_comment) {
        const std::size_t end = text.find('}', at);
        if (end == std::string_view::npos) break;
        in_comment = false;
        at = end + 1;
        continue;
      }
      if (in_tag) {
        in_tag = skip_tag(text, at);
        continue;
      }
      while (has_moves && at + 1 < text.size() &&
             !is_landmark[static_cast<unsigned char>(text[at])])
        ++at;
      const char c = text[at++];
      if (c == ';') break;
      in_comment = c == '{';
      if (c == '{' || is_blank(c)) continue;
      if (!std::exchange(has_started, true)) start = at - 1;
      if (c == '[') {
        if (!open_bracket(text, at)) return at - 1;
        continue;
      }
      has_moves = true;
      depth += int{c == '('} - int{c == ')'};
      const auto end =
          (c == '-' || c == '*') && depth <= 0 ? end_of_result(text, at - 1) : std::nullopt;
      if (end) return end;
    }
    return std::nullopt;
  }
};

}  // namespace

void split_games(LineReader& lines, const std::function<void(GameText)>& take) {
  GameScanner game;
  GameText cut;
  const auto end_game = [&] {
    if (std::exchange(game, {}).has_started) take(std::exchange(cut, {}));
  };
  for (bool follows_blank = false; std::optional<std::string_view> rest = lines.next();) {
    // A comment that is never closed must not swallow the games after it.
    if (game.in_comment && follows_blank && rest->starts_with("[Event \"")) end_game();
    if (rest->starts_with('%') && !game.in_comment) rest = "";
    follows_blank = trim(*rest).empty();
    while (true) {
      const std::optional<std::size_t> end = game.scan(*rest);
      if (game.has_started && cut.line == 0) {
        cut.line = lines.line();
        cut.text.reserve(1024);
      }
      cut.is_too_long |= cut.text.size() + rest->size() > max_game_bytes;
      if (game.has_started && !cut.is_too_long)
        cut.text.append(rest->substr(0, end.value_or(npos)).substr(std::exchange(game.start, 0))) +=
            '\n';
      if (!end) break;
      rest->remove_prefix(*end);
      end_game();
    }
  }
  end_game();
}

}  // namespace mansuba::notation
