#include "notation/json_objects.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "notation/fen.hpp"

namespace mansuba::notation {
namespace {

constexpr std::size_t max_depth = 1000;
constexpr std::size_t max_object_bytes = LineReader::max_line_bytes;

bool holds_fen(const JsonObject& object) {
  return std::any_of(object.names.begin(), object.names.end(),
                     [](const std::string& name) { return is_same_ignoring_case(name, "fen"); }) ||
         std::any_of(object.values.begin(), object.values.end(), is_whole_fen);
}

}  // namespace

std::optional<char> JsonObjects::peek() {
  while (rest_.empty() && !has_line_end_) {
    const auto piece = lines_.next_piece();
    if (!piece) return std::nullopt;
    rest_ = piece->text;
    has_line_end_ = piece->ends_line;
  }
  return rest_.empty() ? '\n' : rest_.front();
}

char JsonObjects::take() {
  const char c = peek().value_or('\n');
  has_line_end_ = has_line_end_ && !rest_.empty();
  rest_.remove_prefix(rest_.empty() ? 0 : 1);
  return c;
}

std::optional<JsonObject> JsonObjects::next() {
  while (ready_.empty()) {
    const std::optional<char> c = peek();
    if (!c && levels_.empty()) return std::nullopt;
    if (!c)
      throw InputError("the JSON that starts here is never closed", levels_.front().object.line);
    try {
      step(*c);
    } catch (const InputError& error) {
      // In JSON lines, the next line starts afresh.
      if (error.line() != 0 || (!levels_.empty() && levels_.front().object.line != lines_.line()))
        throw InputError(error.code(), error.what(), std::max(error.line(), lines_.line()));
      ready_.push_back({.line = lines_.line(), .fault = error.what()});
      levels_.clear();
      skip_line();
    }
  }
  JsonObject object = std::move(ready_.front());
  ready_.pop_front();
  return object;
}

void JsonObjects::skip_line() {
  while (peek().value_or('\n') != '\n') take();
}

void JsonObjects::step(char c) {
  if (c == '#' || c == '/' || c == '`') return skip_line();  // a comment, or Markdown's fence
  if (c == '"') return add_value(take_string());
  if (!is_blank(c) && !contains("{}[],:", c)) return add_value(take_literal());
  if (c == '}' || c == ']') close(c);
  if (c == '{' || c == '[') {
    if (c == '{' && !levels_.empty() && levels_.back().is_object && !levels_.back().name) {
      ready_.push_back({.line = levels_.back().object.line,
                        .fault = "the JSON that starts here is never closed"});
      levels_.pop_back();
    }
    if (levels_.size() == max_depth)
      throw InputError(ErrorCode::out_of_range,
                       concat("the JSON is nested past the limit of ", max_depth));
    levels_.push_back({c == '{', {lines_.line()}});
  }
  take();
}

std::string JsonObjects::take_string() {
  std::string text;
  for (take(); peek() != '"';) {
    if (peek().value_or('\n') == '\n')
      throw InputError(concat("the string that starts ", quote(text), " is never closed"));
    if (text.size() > max_object_bytes)
      throw InputError(ErrorCode::out_of_range,
                       concat("a string is longer than the limit of ", max_object_bytes, " bytes"));
    const char c = take();
    if (c != '\\' || peek() == '\n') {
      text += c;
    } else if (peek() != 'u') {
      const char escaped = take();
      text += contains("bfnrt", escaped) ? ' ' : escaped;
    } else {
      std::string utf16;
      for (int unit = 0; unit < 2; ++unit) {
        const char32_t code = take_code_unit();
        utf16 += {static_cast<char>(code >> 8), static_cast<char>(code)};
        if ((code & 0xFC00) != 0xD800 || peek() != '\\' || take() == 0) break;
      }
      append_utf16(utf16, Encoding::utf16_big, text);
    }
  }
  take();
  return text;
}

char32_t JsonObjects::take_code_unit() {
  std::string digits;
  while (digits.size() < 5 && peek().value_or('\n') != '\n') digits += take();
  std::uint32_t code = 0;
  if (digits.size() < 5 ||
      std::from_chars(&digits[1], digits.data() + 5, code, 16).ptr != digits.data() + 5)
    throw InputError(concat(quote('\\' + digits), " is no escape of JSON"));
  return code;
}

std::string JsonObjects::take_literal() {
  std::string word;
  while (word.size() < 100 && !is_blank(peek().value_or('\n')) && !contains("{}[],:\"", *peek()))
    word += take();
  if (is_one_of(word, "null NaN")) return "";
  if (!is_one_of(word, "true false") &&
      word.find_first_not_of("0123456789+-.eE") != std::string::npos)
    throw InputError(concat("expected a JSON value, but found ", quote(word)));
  return word;
}

void JsonObjects::add_value(std::string value) {
  if (levels_.empty() || (!levels_.back().is_object && is_whole_fen(value))) {
    if (!levels_.empty()) levels_.back().has_puzzle = true;
    ready_.push_back({lines_.line(), {"fen"}, {std::move(value)}});
    return;
  }
  Level& level = levels_.back();
  if (level.is_object && !level.name) {
    level.name = std::move(value);
    return;
  }
  std::string name = std::exchange(level.name, std::nullopt).value_or("");
  level.bytes += name.size() + value.size() + 2 * sizeof(std::string);
  // An object that names one FEN after another is a collection, which is passed on as it comes.
  if (level.is_object && is_whole_fen(value) && !contains(lowercase(name), "fen") &&
      !is_one_of(lowercase(name), "position board start")) {
    level.has_puzzle = true;
    ready_.push_back({lines_.line(), {"id", "fen"}, {std::move(name), std::move(value)}});
  } else if (level.bytes <= max_object_bytes ||
             (level.is_object && is_same_ignoring_case(name, "fen") &&
              level.bytes <= 2 * max_object_bytes)) {
    level.object.names.push_back(std::move(name));
    level.object.values.push_back(std::move(value));
  }
}

void JsonObjects::close(char bracket) {
  if (levels_.empty() || levels_.back().is_object != (bracket == '}'))
    throw InputError(concat("unexpected '", bracket, "' in the JSON"));
  Level level = std::move(levels_.back());
  levels_.pop_back();
  const std::size_t depth = levels_.size();
  const bool is_item = levels_.empty() || !levels_.back().is_object;
  if (level.is_object && holds_fen(level.object)) {
    level.has_puzzle = true;
    give(std::move(level.object), depth);
  } else if (level.is_object && !level.has_puzzle && is_item) {
    if (depth == 0 || depth == puzzle_depth_) {
      ready_.push_back(std::move(level.object));
    } else if (!puzzle_depth_ && doubtful_.size() < max_depth) {
      doubtful_.emplace_back(depth, level.object.line);
    }
  }
  if (levels_.empty()) {
    if (!puzzle_depth_ && !level.is_object && !level.has_puzzle &&
        (!doubtful_.empty() || level.bytes > 0))
      ready_.push_back({level.object.line});
    return;
  }
  levels_.back().has_puzzle |= level.has_puzzle;
  add_value(level.is_object ? "" : join(level.object.values, " ", std::identity{}));
}

void JsonObjects::give(JsonObject object, std::size_t depth) {
  for (const auto& [earlier_depth, line] : std::exchange(doubtful_, {})) {
    if (earlier_depth == depth) ready_.push_back({line});
  }
  puzzle_depth_ = depth;
  ready_.push_back(std::move(object));
}

}  // namespace mansuba::notation
