// Example, with <mansuba/notation.hpp>:
//   try {
//     parse_fen("8/8/8/8/8/8/8/K7 w - -");
//     assert(false);
//   } catch (const InputError& error) {
//     assert(error.code() == ErrorCode::illegal_position);  // what(): "Black has no king"
//   }
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mansuba {

/// What is wrong, for a program to test. The wording of a cause may change; its code does not.
enum class ErrorCode : std::uint8_t {
  malformed,         ///< Text that cannot be read as what was expected.
  illegal_position,  ///< Men that the rules of chess do not allow.
  illegal_move,      ///< A move that cannot be made, or that breaks a tour's rules.
  ambiguous_move,    ///< Text that fits several moves.
  invalid_puzzle,    ///< A puzzle, or options, whose parts do not go together.
  out_of_range,      ///< A size, length or toll past its limit.
  unsupported,       ///< A fairy piece, or a stipulation or rule set that is not known.
  no_stipulation,    ///< A record that does not say what is to be solved.
  wrong_question,    ///< A record that the other of `mate` and `solve` answers.
};

/// Thrown for text that cannot be read and for a puzzle that makes no sense. `what()` is the cause,
/// and then any advice for the user of the command.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, std::size_t line = 0)
      : InputError(ErrorCode::malformed, cause, line) {}
  InputError(ErrorCode code, const std::string& cause, std::size_t line = 0)
      : std::runtime_error(cause), line_(line), cause_size_(cause.size()), code_(code) {}

  /// The same error on another line, or with advice such as "give --language".
  [[nodiscard]] InputError at(std::size_t line) const {
    InputError moved = *this;
    moved.line_ = line;
    return moved;
  }
  [[nodiscard]] InputError advising(const std::string& advice) const {
    InputError advised(code_, what() + ("; " + advice), line_);
    advised.cause_size_ = cause_size_;
    return advised;
  }
  /// Without the advice.
  [[nodiscard]] std::string_view cause() const {
    return std::string_view(what()).substr(0, cause_size_);
  }

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }
  /// The line at fault, counted from 1, or 0 when the input had no lines.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }

 private:
  std::size_t line_;
  std::size_t cause_size_;
  ErrorCode code_;
};

}  // namespace mansuba
