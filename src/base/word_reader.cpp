#include "base/word_reader.hpp"

#include <algorithm>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba {

std::string_view WordReader::word(std::string_view what) {
  require_more(what);
  return take_word(rest_);
}

std::int64_t WordReader::integer(std::string_view what, std::int64_t least, std::int64_t most) {
  const std::string_view text = word(what);
  const auto value = parse_integer(text);
  if (!value) fail(concat("expected ", what, ", a whole number, but found ", quote(text)));
  if (*value < least || *value > most) {
    fail(concat(what, " must be from ", least, " to ", most, ", not ", quote(text)));
  }
  return *value;
}

std::string_view WordReader::row(std::string_view what) {
  require_more(what);
  const std::string_view text = std::exchange(rest_, {});
  if (!contains(text, ' ') && !contains(text, '\t')) return text;
  squeezed_ = text;
  std::erase_if(squeezed_, is_blank);
  return squeezed_;
}

bool WordReader::at_end() {
  rest_ = trim(rest_);
  if (rest_.empty()) rest_ = lines_.next_filled().value_or("");
  started_ = started_ || !rest_.empty();
  return rest_.empty();
}

bool WordReader::has_more_now() { return !trim(rest_).empty() || !lines_.preview(1, 0).empty(); }

void WordReader::fail(const std::string& cause) const {
  throw InputError(cause, std::max<std::size_t>(line(), 1));
}

void WordReader::require_more(std::string_view what) {
  if (at_end()) fail(started_ ? concat("the file ends before ", what) : "the file is empty");
}

}  // namespace mansuba
