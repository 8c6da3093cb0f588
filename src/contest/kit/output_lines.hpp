#pragma once

#include <optional>
#include <string>

#include "mansuba/source.hpp"

namespace mansuba::contest {

/// Streams the lines of a contestant's output, without trailing blanks and without the blank lines
/// at its end. An output that is not text ends early, and has a `fault`.
class OutputLines {
 public:
  explicit OutputLines(LineReader& lines) : lines_(lines) { advance(); }

  /// Nothing at the end.
  [[nodiscard]] const std::optional<std::string>& current() const { return current_; }
  /// The current line's, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  void advance();

  /// Moves on if the current line is `expected`, where nothing stands for the end. Otherwise says
  /// how they differ.
  std::optional<std::string> expect(const std::optional<std::string>& expected);
  [[nodiscard]] std::optional<std::string> difference_from(
      const std::optional<std::string>& expected) const;

  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

 private:
  LineReader& lines_;
  std::optional<std::string> current_;
  std::size_t number_ = 0;
  /// The next line that is not blank. The reader stands at it.
  std::optional<std::string> ahead_;
  std::optional<std::string> fault_;
};

}  // namespace mansuba::contest
