#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace mansuba {

/// Thrown for text that cannot be read and for a puzzle that makes no sense. `what()` is the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, std::size_t line = 0)
      : std::runtime_error(cause), line_(line) {}

  /// The line at fault, counted from 1, or 0 when the input had no lines.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }

 private:
  std::size_t line_;
};

}  // namespace mansuba
