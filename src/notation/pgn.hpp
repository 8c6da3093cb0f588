#pragma once

#include "mansuba/error.hpp"
#include "mansuba/source.hpp"
#include "mansuba/text.hpp"

namespace mansuba::notation {

inline constexpr int max_variation_depth = 1000;

inline constexpr std::size_t max_tags = 1000;

inline constexpr std::size_t max_game_bytes = std::size_t{4} << 20;

struct GameText {
  /// From the first tag or move on, with its line ends.
  std::string text;
  std::size_t line = 0;
  /// Then the text is cut short.
  bool is_too_long = false;

  /// The bytes that take memory when they are read, which ends of lines do not.
  [[nodiscard]] std::size_t size() const {
    return text.size() - std::count(text.begin(), text.end(), '\n');
  }
};

/// Cuts a PGN stream into games without reading their moves, so that those can be read on other
/// threads. A game ends at its result or, lacking one, where the next game's tags begin.
void split_games(LineReader& lines, const std::function<void(GameText)>& take);

struct Tag {
  std::string name;
  std::string value;
};

using Tags = std::vector<Tag>;

/// The value of the last tag of this name, in any case; empty when there is none or it is "?".
std::string_view tag_value(const Tags& tags, std::string_view name);

/// Whether `line` starts with a tag.
bool is_tag_line(std::string_view line);

/// Reads one game in the PGN standard's import format. Each call throws `InputError` with its line.
class PgnGame {
 public:
  /// Reads the tags. `game` must outlive this object.
  explicit PgnGame(const GameText& game);

  [[nodiscard]] Tags& tags() { return tags_; }

  /// All that follows the tags.
  [[nodiscard]] std::string_view movetext() const { return trim(movetext_); }

  /// The next move of the main line, as written. Variations are skipped, not checked.
  std::optional<std::string_view> next_move();

  /// Of a word that `next_move` gave.
  [[nodiscard]] std::size_t line_of(std::string_view word) const;

  /// Throws for the line that reading has come to.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void skip_blanks_and_comments();
  void skip_past(char closer, std::string_view what);
  void read_tag();
  std::string_view take_symbol();
  /// Gives the depth of variations after it.
  int take_bracket(int depth);

  const GameText& game_;
  std::string_view rest_;
  std::string_view movetext_;
  Tags tags_;
};

constexpr bool ends_word(char c) {
  return is_blank(c) || c == '{' || c == '}' || c == '(' || c == ')' || c == ';' || c == '$' ||
         c == '[' || c == '*' || c == '<';
}

/// Evaluations such as +- and ±, a novelty's N, and an "e.p." that stands apart.
bool is_remark(std::string_view word);
bool is_result(std::string_view word);

/// Where the quotation mark stands that closes the value starting at `from`; npos when its line has
/// none. Many files do not escape the marks inside a value, so it is the first that ends the tag.
std::size_t end_of_tag_value(std::string_view text, std::size_t from);

}  // namespace mansuba::notation
