#include "read/json_objects.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/fen.hpp"
#include "notation/field_names.hpp"
#include "read/json_text.hpp"

namespace mansuba::read {
namespace {

constexpr std::size_t max_member_bytes = LineReader::max_line_bytes;
constexpr std::size_t max_object_bytes = 8 * max_member_bytes;
constexpr std::size_t max_doubtful_objects = 1000;
constexpr std::size_t max_depth = 1000;

std::string json_string(const std::string& text) {
  // The library is slow to set up for each string. The loop has no early exit, to be vectorised.
  unsigned char needs_escape = 0;
  for (const unsigned char c : text) needs_escape |= int{c < ' '} | int{c == '"'} | int{c == '\\'};
  if (needs_escape != 0) return nlohmann::json(text).dump();
  std::string json(text.size() + 2, '"');
  text.copy(&json[1], text.size());
  return json;
}

JsonMember string_member(std::string name, std::string text) {
  std::string json = json_string(text);
  return {std::move(name), std::move(text), std::move(json)};
}

void cut_if_long(JsonMember& member) {
  if (member.is_cut || member.json.size() > max_member_bytes) member = {.is_cut = true};
}

/// Such a member of an outer object holds for the puzzles within it.
bool is_inherited(const JsonMember& member) {
  using notation::Meaning;
  const Meaning meaning = meaning_of(member.name, notation::Among::tags);
  return !is_one_of(member.text, "false none") && !member.text.empty() &&
         (meaning == Meaning::stipulation || meaning == Meaning::conditions ||
          meaning == Meaning::twins);
}

JsonObject named_fen(std::size_t line, JsonMember member) {
  JsonMember id = string_member("id", std::exchange(member.name, "fen"));
  return {line, {std::move(id), std::move(member)}};
}

/// Takes the events of the library's parser, which goes on while they return true.
class ObjectFinder {
 public:
  ObjectFinder(JsonText& text, const std::function<void(JsonObject)>& take)
      : text_(text), take_(take) {}

  bool null() { return add_literal("null"); }
  bool boolean(bool value) { return add_literal(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add_literal(concat(value)); }
  bool number_unsigned(std::uint64_t value) { return add_literal(concat(value)); }
  bool number_float(double /*value*/, const std::string& text) { return add_literal(text); }
  bool start_object(std::size_t /*size*/) { return open(true); }
  bool start_array(std::size_t /*size*/) { return open(false); }
  bool end_object() { return close(), true; }
  bool end_array() { return close(), true; }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

  bool string(const std::string& text) {
    add({.member = string_member("", text), .is_fen = notation::is_whole_fen(text)},
        text_.end_token());
    return true;
  }

  bool key(const std::string& name) {
    levels_.back().is_name_fen = notation::is_whole_fen(name);
    levels_.back().name = name;
    levels_.back().name_line = text_.end_token();
    return true;
  }

  /// The library's message is given without its place, which counts from the value's start.
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const std::exception& error) {
    std::string_view message = error.what();
    message = message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
    const std::size_t dash = message.find(" - ");
    return fail(ErrorCode::malformed,
                message.substr(dash != npos ? dash + 3 : message.find(' ') + 1));
  }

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

  bool fail(ErrorCode code, std::string_view cause) {
    const InputError fault =
        text_.recover(code, cause, !levels_.empty() && levels_[0].value.is_object);
    levels_.clear();
    take_({.line = fault.line(), .fault = fault.what()});
    return false;
  }

  bool open(bool is_object) {
    if (levels_.size() == max_depth)
      return fail(ErrorCode::out_of_range, concat("nested past the limit of ", max_depth));
    levels_.push_back({{text_.end_token()}, {.shape = Shape::row, .is_object = is_object}});
    return true;
  }

  bool add_literal(const std::string& text) {
    add({{"", text == "null" ? "" : text, text}}, text_.end_token());
    return true;
  }

  void add(Value&& value, std::size_t line) {
    cut_if_long(value.member);
    if (levels_.empty() || (!levels_.back().value.is_object && value.is_fen)) {
      take_({line, {{"fen", value.member.text, value.member.json, value.member.is_cut}}});
      value.has_puzzle = true;
      if (levels_.empty()) return;
    }
    Level& level = levels_.back();
    level.value.has_puzzle |= value.has_puzzle;
    if (level.value.is_object) return add_member(level, std::move(value));

    JsonMember& list = level.value.member;
    if (list.is_cut) return;
    const bool is_first = list.json.empty();
    const auto shape =
        std::min(static_cast<Shape>(static_cast<int>(value.shape) + 1), Shape::other);
    level.value.shape = is_first || level.value.shape == shape ? shape : Shape::other;
    if (!is_first) list.text += shape == Shape::row ? ' ' : '\n';
    list.text += value.member.text;
    (list.json += is_first ? '[' : ',') += value.member.json;
    list.is_cut = value.member.is_cut;
    cut_if_long(list);
  }

  void add_member(Level& level, Value&& value) {
    JsonMember& member = value.member;
    if (level.is_name_fen) {
      level.value.member.is_cut = level.value.has_puzzle = true;
      member.name = "title";
      // An object has been given as it closed.
      if (!value.is_object)
        give({level.name_line, {string_member("fen", std::move(level.name)), std::move(member)}});
      return;
    }
    member.name = std::move(level.name);
    if (level.value.has_puzzle && !value.has_puzzle && !level.has_board_name &&
        is_inherited(member))
      take_({.line = level.name_line,
             .fault = concat(
                 quote(member.name),
                 " comes after the puzzles that it is about, which were solved without it")});
    const bool is_board_name =
        is_same_ignoring_case(member.name, "fen") || is_same_ignoring_case(member.name, "board");
    if (is_board_name || (value.is_fen && (contains(lowercase(member.name), "fen") ||
                                           is_one_of(lowercase(member.name), "position start")))) {
      level.has_board_name |= !value.has_puzzle;
    } else if (value.is_fen && !level.has_board_name) {
      if (++level.named_fens == 2) take_(std::move(level.first_fen));
      if (level.named_fens >= 2) {
        level.value.member.is_cut = level.value.has_puzzle = true;
        return take_(named_fen(level.name_line, std::move(member)));
      }
      level.first_fen = named_fen(level.name_line, member);
    }
    level.bytes += sizeof(member) + member.name.size() + member.json.size();
    if (level.bytes > max_object_bytes) return;
    if (level.object.members.empty()) level.object.members.reserve(8);
    level.object.members.push_back(std::move(member));
  }

  void close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    JsonMember& whole = level.value.member;
    if (level.value.is_object) {
      close_object(level);
    } else if (levels_.empty() && !puzzle_depth_ && !level.value.has_puzzle &&
               (whole.is_cut || !whole.json.empty())) {
      take_({level.object.line});
    }
    if (levels_.empty()) return;
    if (whole.json.empty()) whole.json = level.value.is_object ? '{' : '[';
    whole.json += level.value.is_object ? '}' : ']';
    if (level.value.shape == Shape::other) whole.text.clear();
    add(std::move(level.value), level.object.line);
  }

  void close_object(Level& level) {
    JsonObject& object = level.object;
    JsonMember& whole = level.value.member;
    level.value.shape = Shape::other;
    if (level.bytes > max_object_bytes)
      object.fault = concat("the object is larger than the limit of ", max_object_bytes, " bytes");
    // No JSON is made that nothing would keep.
    whole.is_cut |= object.fault || levels_.empty() ||
                    (!levels_.back().value.is_object && levels_.back().value.member.is_cut);
    for (const JsonMember& member : object.members) {
      whole.is_cut |= member.is_cut;
      if (whole.is_cut) break;
      whole.json +=
          concat(whole.json.empty() ? '{' : ',', json_string(member.name), ':', member.json);
    }

    const std::size_t depth = levels_.size();
    if (depth > 0 && levels_.back().is_name_fen) {
      object.line = levels_.back().name_line;
      object.members.insert(object.members.begin(), string_member("fen", levels_.back().name));
      give(std::move(object));
    } else if (level.named_fens == 1 && object.members.size() == 1) {
      level.value.has_puzzle = true;
      give(std::move(level.first_fen));
    } else if (level.has_board_name || level.named_fens == 1) {
      level.value.has_puzzle = true;
      give(std::move(object));
    } else if (!level.value.has_puzzle && (depth == 0 || !levels_.back().value.is_object)) {
      if (depth == 0 || depth == puzzle_depth_) {
        take_(std::move(object));
      } else if (!puzzle_depth_ && doubtful_.size() < max_doubtful_objects) {
        doubtful_.emplace_back(depth, object.line);
      }
    }
  }

  void give(JsonObject object) {
    for (const auto& [depth, line] : std::exchange(doubtful_, {})) {
      if (depth == levels_.size()) take_({line});
    }
    puzzle_depth_ = levels_.size();
    for (const Level& outer : levels_) {
      if (!outer.has_board_name)
        std::copy_if(outer.object.members.begin(),
                     outer.object.members.begin() +
                         std::min<std::ptrdiff_t>(std::ssize(outer.object.members), 50),
                     std::back_inserter(object.members), is_inherited);
    }
    take_(std::move(object));
  }

  JsonText& text_;
  const std::function<void(JsonObject)>& take_;
  std::vector<Level> levels_;
  std::optional<std::size_t> puzzle_depth_;
  /// The depth and line of each object without a FEN. Once a puzzle is found, those at its depth
  /// are reported as puzzles that lack one.
  std::vector<std::pair<std::size_t, std::size_t>> doubtful_;
};

}  // namespace

// Once sax_parse is inlined its format is known, and the readers of binary formats are not linked.
#ifdef __EMSCRIPTEN__
[[gnu::flatten]]
#endif
void find_json_objects(LineReader& lines, const std::function<void(JsonObject)>& take) {
  JsonText text(lines);
  ObjectFinder finder(text, take);
  while (text.find_value())
    nlohmann::json::sax_parse(JsonText::Cursor{&text}, JsonText::Cursor{&text}, &finder,
                              nlohmann::json::input_format_t::json, /*strict=*/false,
                              /*ignore_comments=*/true);
}

}  // namespace mansuba::read
