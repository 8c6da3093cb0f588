#pragma once

#include "base/random.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/text.hpp"
#include "strict_reader.hpp"

namespace mansuba::contest {

std::vector<Generator> petrick_generators();
std::vector<Generator> jocdesah_generators();
std::vector<Generator> traveling_queen_generators();

/// Without their ends and trailing blanks, and without blank lines at the end.
std::vector<std::string> lines_of(const std::string& text);

/// Calls `read` with the lines of `text`.
template <class Read>
auto read_text(const std::string& text, Read read) {
  StringSource source(text);
  LineReader lines(source);
  return read(lines);
}

/// Convert the lines of one of our statements, which use only headings, code spans and fenced
/// blocks. The original judge's limits are left out, as a package sets its own.
std::string statement_as_latex(const std::vector<std::string>& markdown);
std::string statement_as_html(const std::vector<std::string>& markdown);

/// Streams the lines of a contestant's output, without trailing blanks and without the blank lines
/// at its end. An output that is not text ends early, and has a `fault`.
class OutputLines {
 public:
  explicit OutputLines(LineReader& lines) : lines_(lines) { advance(); }

  /// Nothing at the end.
  [[nodiscard]] const std::optional<std::string>& current() const { return current_; }
  /// The current line's, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

  void advance() {
    ++number_;
    try {
      while (!ahead_ && !fault_) {
        const auto line = lines_.next();
        if (!line) break;
        const std::size_t length = line->find_last_not_of(" \t") + 1;
        if (length > 0) ahead_ = line->substr(0, length);
      }
    } catch (const InputError& error) {
      fault_ = concat("line ", error.line(), ": ", error.what());
    }
    current_ = ahead_ && number_ < lines_.line() ? "" : std::exchange(ahead_, std::nullopt);
  }

  [[nodiscard]] std::optional<std::string> difference_from(
      const std::optional<std::string>& expected) const {
    if (current_ == expected) return std::nullopt;
    const auto shown = [](const std::optional<std::string>& line) -> std::string {
      return !line ? "the end of the output" : line->empty() ? "an empty line" : quote(*line);
    };
    return concat("line ", number_, ": expected ", shown(expected), ", but found ",
                  shown(current_));
  }

  /// Moves on if the current line is `expected`, where nothing stands for the end. Otherwise says
  /// how they differ.
  std::optional<std::string> expect(const std::optional<std::string>& expected) {
    std::optional<std::string> difference = difference_from(expected);
    if (!difference && current_) advance();
    return difference;
  }

 private:
  LineReader& lines_;
  std::optional<std::string> current_;
  std::size_t number_ = 0;
  /// The next line that is not blank. The reader stands at it.
  std::optional<std::string> ahead_;
  std::optional<std::string> fault_;
};

}  // namespace mansuba::contest
