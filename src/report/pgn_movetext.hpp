#pragma once

#include "report/move_text.hpp"

namespace mansuba::report {

/// Movetext in lines of under 80 characters, as the standard's export format asks.
class MoveText {
 public:
  void add_words(std::string_view words) {
    for (const std::string_view word : split_words(words)) {
      const bool is_full = text_.size() - line_start_ + 1 + word.size() > 79;
      if (!text_.empty()) text_ += is_full ? '\n' : ' ';
      if (is_full) line_start_ = text_.size();
      text_ += word;
    }
  }

  void add_move(const Position& position, Move move, int number) {
    if (needs_number_ || position.turn() == Color::white) add_words(move_number(position, number));
    add_words(to_san(position, move));
    needs_number_ = false;
  }

  /// The side to move passes.
  void add_pass(const Position& position, int number) {
    if (needs_number_ || position.turn() == Color::white) add_words(move_number(position, number));
    add_words("--");
    needs_number_ = false;
  }

  /// A bracket or a comment, after which Black's move is numbered.
  void add_break(std::string_view words) {
    add_words(words);
    needs_number_ = true;
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
  bool needs_number_ = true;
};

inline int next_number(const Position& position, int number) {
  return position.turn() == Color::black ? number + 1 : number;
}

}  // namespace mansuba::report
