#pragma once

#include <iterator>

#include "mansuba/error.hpp"
#include "mansuba/source.hpp"
#include "mansuba/text.hpp"

namespace mansuba::read {

/// The characters of JSON or JSON lines, for the library's parser to take one value at a time.
/// Comments and Markdown's fences may stand between the values.
class JsonText {
 public:
  /// It asks for a line only when the parser needs it, so a pipe's item is answered at once.
  struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    JsonText* text;

    char operator*() const { return text->piece_[text->used_]; }
    Cursor& operator++() { return ++text->used_, *this; }
    bool operator==(const Cursor& /*end*/) const {
      return text->used_ == text->piece_.size() && !text->read_more();
    }
  };

  explicit JsonText(LineReader& lines) : lines_(lines) {}

  /// Moves on to the next outermost value, and says whether there is one.
  bool find_value() {
    while (end_token(), used_ < piece_.size() || read_more()) {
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
    return false;
  }

  /// Gives the token's line.
  std::size_t end_token() {
    token_start_ = lines_.bytes_read();
    return lines_.line();
  }

  /// The fault of the outermost value, after which the next can be read. Throws one after which it
  /// cannot.
  InputError recover(ErrorCode code, std::string_view cause, bool is_in_object) {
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
    return {code, fault, first_line_};
  }

 private:
  bool read_more() {
    // The parser holds a whole token, and the blanks before it.
    constexpr std::size_t most = 16 * LineReader::max_line_bytes;
    if (lines_.bytes_read() - token_start_ > most)
      throw InputError(ErrorCode::out_of_range,
                       concat("a JSON value is longer than the limit of ", most, " bytes"),
                       lines_.line());
    const std::optional<LineReader::Piece> next = lines_.next_piece();
    piece_ = next ? next->text : "";
    if (next && next->ends_line) piece_ += '\n';
    used_ = 0;
    return next && (!piece_.empty() || read_more());
  }

  void skip_line() {
    while (end_token(), !piece_.ends_with('\n') && read_more()) {
    }
    used_ = piece_.size();
  }

  LineReader& lines_;
  /// A line with its end, or a piece of a long one, and how much of it has been parsed.
  std::string piece_;
  std::size_t used_ = 0;
  /// Where the outermost value starts.
  std::size_t first_line_ = 0;
  std::size_t token_start_ = 0;
};

}  // namespace mansuba::read
