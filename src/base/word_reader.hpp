#pragma once

#include <algorithm>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/source.hpp"
#include "mansuba/text.hpp"

namespace mansuba {

/// Reads blank-separated words across lines, as contest programs do, and names what is missing.
class WordReader {
 public:
  explicit WordReader(LineReader& lines) : lines_(lines) {}

  /// `what` names the expected thing in the error for a file that ends here.
  std::string_view word(std::string_view what) {
    require_more(what);
    return take_word(rest_);
  }

  std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string_view text = word(what);
    const auto value = parse_integer(text);
    if (!value) fail(concat("expected ", what, ", a whole number, but found ", quote(text)));
    if (*value < least || *value > most)
      fail(concat(what, " must be from ", least, " to ", most, ", not ", quote(text)));
    return *value;
  }

  /// The rest of the current line, or else the next line that is not blank, without any blanks.
  std::string_view row(std::string_view what) {
    require_more(what);
    const std::string_view text = std::exchange(rest_, {});
    if (!contains(text, ' ') && !contains(text, '\t')) return text;
    squeezed_ = text;
    std::erase_if(squeezed_, is_blank);
    return squeezed_;
  }

  bool at_end() {
    rest_ = trim(rest_);
    if (rest_.empty()) rest_ = lines_.next_filled().value_or("");
    started_ = started_ || !rest_.empty();
    return rest_.empty();
  }

  /// Whether another word has come. It does not wait for a writer that has paused.
  bool has_more_now() { return !trim(rest_).empty() || !lines_.preview(1, 0).empty(); }

  [[nodiscard]] std::size_t line() const { return lines_.line(); }

  /// Throws an `InputError` for the current line.
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(cause, std::max<std::size_t>(line(), 1));
  }

 private:
  void require_more(std::string_view what) {
    if (at_end()) fail(started_ ? concat("the file ends before ", what) : "the file is empty");
  }

  LineReader& lines_;
  std::string_view rest_;
  std::string squeezed_;
  bool started_ = false;
};

}  // namespace mansuba
