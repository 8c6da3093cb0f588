#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "mansuba/source.hpp"

namespace mansuba::notation {

inline constexpr std::size_t max_game_bytes = std::size_t{4} << 20;

struct GameText {
  /// From the first tag or move on, with its line ends.
  std::string text;
  std::size_t line = 0;
  /// Then the text is cut short.
  bool is_too_long = false;
};

/// Cuts a PGN stream into games without reading their moves, so that those can be read on other
/// threads. A game ends at its result or, lacking one, where the next game's tags begin.
class PgnSplitter {
 public:
  explicit PgnSplitter(LineReader& lines) : lines_(lines) {}

  std::optional<GameText> next();

 private:
  struct Game {
    GameText cut;
    bool has_moves = false;
    std::string first_tag;
    bool has_event = false;
    bool has_fen = false;
    bool in_tag = false;
    bool in_comment = false;
    bool after_blank_line = false;
    int depth = 0;
  };

  /// Notes a tag of a game without moves so far. A puzzle may be tags alone, so a repeat ends it.
  static bool starts_next_game(std::string_view tag, Game& game);
  /// Where in `text` the game ends, if it does.
  std::optional<std::size_t> scan(std::string_view text, Game& game);
  void note_start(Game& game, std::size_t offset);

  LineReader& lines_;
  std::optional<std::string_view> rest_;  // of the current line
  std::size_t start_in_line_ = 0;
};

}  // namespace mansuba::notation
