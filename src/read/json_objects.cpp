#include "read/json_objects.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "mansuba/text.hpp"
#include "notation/fen.hpp"

namespace mansuba::read {
namespace {

constexpr std::size_t max_member_bytes = LineReader::max_line_bytes;
constexpr std::size_t max_object_bytes = 8 * max_member_bytes;
constexpr std::size_t max_doubtful_objects = 1000;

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

JsonObject named_fen(std::size_t line, JsonMember member) {
  JsonMember id = string_member("id", std::exchange(member.name, "fen"));
  return {line, {std::move(id), std::move(member)}};
}

}  // namespace

std::optional<JsonObject> JsonObjects::next() {
  while (ready_.empty()) {
    JsonEvent* event = events_.next();
    if (event == nullptr) return std::nullopt;
    take(*event);
  }
  JsonObject object = std::move(ready_.front());
  ready_.pop_front();
  return object;
}

void JsonObjects::take(JsonEvent& event) {
  using Kind = JsonEvent::Kind;
  switch (event.kind) {
    case Kind::object:
    case Kind::list:
      levels_.push_back(
          {{event.line}, {.shape = Shape::row, .is_object = event.kind == Kind::object}});
      return;
    case Kind::end: return close();
    case Kind::name:
      levels_.back().is_name_fen = notation::is_whole_fen(event.text);
      levels_.back().name = std::move(event.text);
      levels_.back().name_line = event.line;
      return;
    case Kind::string: {
      const bool is_fen = notation::is_whole_fen(event.text);
      return add({.member = string_member("", std::move(event.text)), .is_fen = is_fen},
                 event.line);
    }
    case Kind::literal:
      return add({{"", event.text == "null" ? "" : event.text, event.text}}, event.line);
    case Kind::fault:
      levels_.clear();
      ready_.push_back({.line = event.line, .fault = std::move(event.text)});
  }
}

void JsonObjects::add(Value&& value, std::size_t line) {
  cut_if_long(value.member);
  if (levels_.empty() || (!levels_.back().value.is_object && value.is_fen)) {
    ready_.push_back({line, {{"fen", value.member.text, value.member.json, value.member.is_cut}}});
    value.has_puzzle = true;
    if (levels_.empty()) return;
  }
  Level& level = levels_.back();
  level.value.has_puzzle |= value.has_puzzle;
  if (level.value.is_object) return add_member(level, std::move(value));

  JsonMember& list = level.value.member;
  if (list.is_cut) return;
  const bool is_first = list.json.empty();
  const auto shape = std::min(static_cast<Shape>(static_cast<int>(value.shape) + 1), Shape::other);
  level.value.shape = is_first || level.value.shape == shape ? shape : Shape::other;
  if (!is_first) list.text += shape == Shape::row ? ' ' : '\n';
  list.text += value.member.text;
  (list.json += is_first ? '[' : ',') += value.member.json;
  list.is_cut = value.member.is_cut;
  cut_if_long(list);
}

void JsonObjects::add_member(Level& level, Value&& value) {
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
  const bool is_board_name =
      is_same_ignoring_case(member.name, "fen") || is_same_ignoring_case(member.name, "board");
  if (is_board_name || (value.is_fen && (contains(lowercase(member.name), "fen") ||
                                         is_one_of(lowercase(member.name), "position start")))) {
    level.has_board_name |= !value.has_puzzle;
  } else if (value.is_fen && !level.has_board_name) {
    if (++level.named_fens == 2) ready_.push_back(std::move(level.first_fen));
    if (level.named_fens >= 2) {
      level.value.member.is_cut = level.value.has_puzzle = true;
      return ready_.push_back(named_fen(level.name_line, std::move(member)));
    }
    level.first_fen = named_fen(level.name_line, member);
  }
  level.bytes += sizeof(member) + member.name.size() + member.json.size();
  if (level.bytes > max_object_bytes) return;
  if (level.object.members.empty()) level.object.members.reserve(8);
  level.object.members.push_back(std::move(member));
}

void JsonObjects::close() {
  Level level = std::move(levels_.back());
  levels_.pop_back();
  JsonMember& whole = level.value.member;
  if (level.value.is_object) {
    close_object(level);
  } else if (levels_.empty() && !puzzle_depth_ && !level.value.has_puzzle &&
             (whole.is_cut || !whole.json.empty())) {
    ready_.push_back({level.object.line});
  }
  if (levels_.empty()) return;
  if (whole.json.empty()) whole.json = level.value.is_object ? '{' : '[';
  whole.json += level.value.is_object ? '}' : ']';
  if (level.value.shape == Shape::other) whole.text.clear();
  add(std::move(level.value), level.object.line);
}

void JsonObjects::close_object(Level& level) {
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
      ready_.push_back(std::move(object));
    } else if (!puzzle_depth_ && doubtful_.size() < max_doubtful_objects) {
      doubtful_.emplace_back(depth, object.line);
    }
  }
}

void JsonObjects::give(JsonObject object) {
  for (const auto& [depth, line] : std::exchange(doubtful_, {})) {
    if (depth == levels_.size()) ready_.push_back({line});
  }
  puzzle_depth_ = levels_.size();
  ready_.push_back(std::move(object));
}

}  // namespace mansuba::read
