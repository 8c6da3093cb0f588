#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mansuba/source.hpp"

namespace mansuba {

/// Reads blank-separated words across lines, as contest programs do, and names what is missing.
class WordReader {
 public:
  explicit WordReader(LineReader& lines) : lines_(lines) {}

  /// `what` names the expected thing in the error for a file that ends here.
  std::string_view word(std::string_view what);
  std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most);
  /// The rest of the current line, or else the next line that is not blank, without any blanks.
  std::string_view row(std::string_view what);
  bool at_end();
  /// Whether another word has come. It does not wait for a writer that has paused.
  bool has_more_now();

  [[nodiscard]] std::size_t line() const { return lines_.line(); }
  /// Throws an `InputError` for the current line.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void require_more(std::string_view what);

  LineReader& lines_;
  std::string_view rest_;
  std::string squeezed_;
  bool started_ = false;
};

}  // namespace mansuba
