#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mansuba/source.hpp"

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

  [[nodiscard]] std::size_t size() const {
    std::size_t bytes = 0;
    for (const JsonMember& member : members) bytes += member.text.size();
    return bytes;
  }
};

/// Gives the puzzles of JSON or JSON lines, at any depth, and the objects that stand among them
/// and are none. A puzzle is
/// - an object with a member named "fen" or "board", or whose value is a FEN;
/// - a FEN in a list, given as the member "fen";
/// - each member of an object of named FENs, given as "id" and "fen";
/// - a member whose name is a FEN, given as "fen" with its value's members, or with "title".
/// Throws `InputError` for a fault that it cannot read on from.
void find_json_objects(LineReader& lines, const std::function<void(JsonObject)>& take);

}  // namespace mansuba::read
