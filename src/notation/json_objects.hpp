#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/line_reader.hpp"

namespace mansuba::notation {

/// An object's plain values. A list of them is one value, with blanks between its items.
struct JsonObject {
  std::size_t line = 0;
  std::vector<std::string> names{};
  std::vector<std::string> values{};
  /// Why the text here is no JSON, if it is not.
  std::optional<std::string> fault{};
};

/// Streams the objects that hold a FEN, at any depth, from JSON or JSON lines, and those that stand
/// among them without one. A FEN in a list is an object of its own. It is not a general parser,
/// which would have to hold a whole collection, or be driven from a thread of its own.
class JsonObjects {
 public:
  explicit JsonObjects(LineReader& lines) : lines_(lines) {}

  /// Throws `InputError` for a fault that it cannot read on from.
  std::optional<JsonObject> next();

 private:
  struct Level {
    bool is_object;
    JsonObject object;
    std::optional<std::string> name{};
    std::size_t bytes = 0;
    bool has_puzzle = false;
  };

  /// The next character, '\n' between lines; nothing at the end.
  std::optional<char> peek();
  char take();
  void skip_line();
  void step(char c);
  std::string take_string();
  char32_t take_code_unit();
  std::string take_literal();
  void add_value(std::string value);
  void close(char bracket);
  void give(JsonObject object, std::size_t depth);

  LineReader& lines_;
  std::string_view rest_;
  bool has_line_end_ = false;
  std::vector<Level> levels_;
  std::deque<JsonObject> ready_;
  std::optional<std::size_t> puzzle_depth_;
  /// The depth and line of each object without a FEN. Once a puzzle is found, those at its depth
  /// are reported as puzzles that lack one.
  std::vector<std::pair<std::size_t, std::size_t>> doubtful_;
};

}  // namespace mansuba::notation
