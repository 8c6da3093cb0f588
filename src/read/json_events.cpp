#include "read/json_events.hpp"

#include <nlohmann/json.hpp>

#include "mansuba/text.hpp"

namespace mansuba::read {
namespace {

constexpr std::size_t max_json_depth = 1000;
/// The parser holds a whole token, and the blanks before it.
constexpr std::size_t max_token_bytes = 16 * LineReader::max_line_bytes;
constexpr std::size_t events_at_once = 256;

/// The library's message without its place, which counts from where the parser was taken up.
std::string cause_in(std::string_view message) {
  message = message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
  const std::size_t dash = message.find(" - ");
  return std::string(message.substr(dash != npos ? dash + 3 : message.find(' ') + 1));
}

}  // namespace

/// The prefix and then the text. It asks for a line only when the parser needs it.
class JsonEvents::Cursor {
 public:
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  Cursor(JsonEvents& events, std::string_view prefix) : events_(&events), prefix_(prefix) {}

  char operator*() const { return prefix_.empty() ? events_->piece_[events_->used_] : prefix_[0]; }
  Cursor& operator++() {
    prefix_.empty() ? void(++events_->used_) : prefix_.remove_prefix(1);
    return *this;
  }
  bool operator==(const Cursor& /*end*/) const {
    return prefix_.empty() && events_->used_ == events_->piece_.size() && !events_->has_text();
  }

 private:
  JsonEvents* events_;
  std::string_view prefix_;
};

/// Returns false to stop the parser.
class JsonEvents::Handler {
 public:
  using Kind = JsonEvent::Kind;

  Handler(JsonEvents& events, std::size_t ignored) : self_(events), ignored_(ignored) {}

  bool null() { return add(Kind::literal, "null"); }
  bool boolean(bool value) { return add(Kind::literal, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add_number(concat(value)); }
  bool number_unsigned(std::uint64_t value) { return add_number(concat(value)); }
  bool number_float(double /*value*/, const std::string& text) { return add_number(text); }
  bool string(const std::string& text) { return add(Kind::string, text); }
  bool key(const std::string& text) { return add(Kind::name, text); }
  bool start_object(std::size_t /*size*/) { return open(Kind::object, '{'); }
  bool start_array(std::size_t /*size*/) { return open(Kind::list, '['); }
  bool end_object() { return end_array(); }
  bool end_array() {
    self_.brackets_.pop_back();
    return add(Kind::end, "");
  }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const std::exception& error) {
    self_.recover(ErrorCode::malformed, cause_in(error.what()));
    return false;
  }

 private:
  bool open(Kind kind, char bracket) {
    if (ignored_ == 0 && self_.brackets_.size() == max_json_depth) {
      self_.recover(ErrorCode::out_of_range, concat("nested past the limit of ", max_json_depth));
      return false;
    }
    if (ignored_ == 0) self_.brackets_ += bracket;
    return add(kind, "");
  }

  bool add_number(std::string_view text) {
    const bool goes_on = add(Kind::literal, text);
    // The parser has taken the character after the number too.
    if (!goes_on) --self_.used_;
    return goes_on;
  }

  bool add(Kind kind, std::string_view text) {
    if (ignored_ > 0) {
      --ignored_;
      return true;
    }
    self_.events_.push_back({kind, self_.lines_.line(), std::string(text)});
    if (kind == Kind::object || kind == Kind::list || kind == Kind::name) return true;
    if (self_.brackets_.empty()) return false;
    // The item that a pipe has given is answered before more is waited for.
    const bool ends_line = (kind == Kind::end || self_.brackets_.back() == '[') &&
                           self_.piece_.find_first_not_of(", \n", self_.used_) == npos;
    return !ends_line && self_.events_.size() < events_at_once &&
           self_.lines_.bytes_read() - self_.resumed_at_ <= LineReader::max_line_bytes;
  }

  JsonEvents& self_;
  /// The events of the prefix that are still to come.
  std::size_t ignored_;
};

JsonEvent* JsonEvents::next() {
  while (given_ == events_.size()) {
    if (failure_) std::rethrow_exception(failure_);
    events_.clear();
    given_ = 0;
    if (brackets_.empty() && !find_value()) return nullptr;
    try {
      parse();
    } catch (const InputError&) {
      failure_ = std::current_exception();  // after the events before it
    }
  }
  return &events_[given_++];
}

bool JsonEvents::has_text() {
  if (used_ < piece_.size()) return true;
  if (lines_.bytes_read() - resumed_at_ > max_token_bytes) {
    throw InputError(ErrorCode::out_of_range,
                     concat("a JSON value is longer than the limit of ", max_token_bytes, " bytes"),
                     lines_.line());
  }
  const std::optional<LineReader::Piece> next = lines_.next_piece();
  piece_ = next ? next->text : "";
  if (next && next->ends_line) piece_ += '\n';
  used_ = 0;
  return next && has_text();
}

void JsonEvents::skip_line() {
  do {
    used_ = piece_.size();
    resumed_at_ = lines_.bytes_read();
  } while (!piece_.ends_with('\n') && has_text());
}

bool JsonEvents::find_value() {
  while (true) {
    resumed_at_ = lines_.bytes_read();
    if (!has_text()) return false;
    first_line_ = lines_.line();
    const std::string_view rest = std::string_view(piece_).substr(used_);
    if (contains("#`", rest[0]) || rest.starts_with("//")) {
      skip_line();
    } else if (is_blank(rest[0])) {
      ++used_;
    } else {
      return true;
    }
  }
}

// Once sax_parse is inlined its format is known, and the readers of binary formats are not linked.
#ifdef __EMSCRIPTEN__
[[gnu::flatten]]
#endif
void JsonEvents::parse() {
  // Each bracket is reopened, an object with a name, and the innermost one is given a value.
  std::string prefix;
  std::size_t ignored = 0;
  for (const char bracket : brackets_) {
    prefix += bracket == '{' ? "{\"\":" : "[";
    ignored += bracket == '{' ? 2 : 1;
  }
  if (!brackets_.empty()) prefix += "\"\"";
  Handler handler(*this, brackets_.empty() ? 0 : ignored + 1);
  resumed_at_ = lines_.bytes_read();
  nlohmann::json::sax_parse(Cursor(*this, prefix), Cursor(*this, ""), &handler,
                            nlohmann::json::input_format_t::json, /*strict=*/false,
                            /*ignore_comments=*/true);
}

void JsonEvents::recover(ErrorCode code, const std::string& cause) {
  const bool is_in_object = std::exchange(brackets_, "").starts_with('{');
  const bool is_first_line = lines_.line() == first_line_;
  std::string fault = "the JSON that starts here is never closed";
  if (is_in_object && !is_first_line && used_ == 1 && piece_[0] == '{') {
    // In JSON lines, the line before was cut short.
    fault = concat("the JSON that starts here is not closed before line ", lines_.line());
    used_ = 0;
  } else if (!piece_.empty()) {
    const std::size_t from = used_ - std::min<std::size_t>(used_, 24);
    fault = concat("invalid JSON near ", quote(trim(piece_.substr(from, 32))), ": ", cause);
    if (!is_first_line) throw InputError(code, fault, lines_.line());
    skip_line();
  }
  events_.push_back({JsonEvent::Kind::fault, first_line_, std::move(fault)});
}

}  // namespace mansuba::read
