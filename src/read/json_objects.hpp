#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "read/json_events.hpp"

namespace mansuba::read {

struct JsonMember {
  std::string name{};
  /// A scalar's text, which is empty for null; a list of scalars with blanks between them; a list
  /// of such lists, one a line. Empty for anything else.
  std::string text{};
  /// The value as compact JSON.
  std::string json{};
  /// The value was over a megabyte, or a collection of its own, so both texts are empty.
  bool is_cut = false;
};

struct JsonObject {
  std::size_t line = 0;
  std::vector<JsonMember> members{};
  /// Why this cannot be read, if it cannot.
  std::optional<std::string> fault{};
};

/// Streams the puzzles of JSON or JSON lines, at any depth, and the objects that stand among them
/// and are none. A puzzle is
/// - an object with a member named "fen" or "board", or whose value is a FEN;
/// - a FEN in a list, given as the member "fen";
/// - each member of an object of named FENs, given as "id" and "fen";
/// - a member whose name is a FEN, given as "fen" with its value's members, or with "title".
class JsonObjects {
 public:
  explicit JsonObjects(LineReader& lines) : events_(lines) {}

  /// Throws `InputError` for a fault that it cannot read on from.
  std::optional<JsonObject> next();

 private:
  /// Each is what a list of the one before becomes.
  enum class Shape : std::uint8_t { scalar, row, rows, other };

  struct Value {
    JsonMember member{};
    Shape shape = Shape::scalar;
    bool is_object = false;
    bool is_fen = false;
    bool has_puzzle = false;
  };

  /// An object or list that is still open.
  struct Level {
    JsonObject object;
    Value value{};
    /// Of the member being read.
    std::string name{};
    std::size_t name_line = 0;
    bool is_name_fen = false;
    std::size_t bytes = 0;
    bool has_board_name = false;
    /// FENs under other names. The first is held back, as it may be this object's own position.
    std::size_t named_fens = 0;
    JsonObject first_fen{};
  };

  void take(JsonEvent& event);
  void add(Value&& value, std::size_t line);
  void add_member(Level& level, Value&& value);
  void close();
  void close_object(Level& level);
  void give(JsonObject object);

  JsonEvents events_;
  std::vector<Level> levels_;
  std::deque<JsonObject> ready_;
  std::optional<std::size_t> puzzle_depth_;
  /// The depth and line of each object without a FEN. Once a puzzle is found, those at its depth
  /// are reported as puzzles that lack one.
  std::vector<std::pair<std::size_t, std::size_t>> doubtful_;
};

}  // namespace mansuba::read
