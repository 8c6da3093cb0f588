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
};

/// Thrown for text that cannot be read and for a puzzle that makes no sense. `what()` is the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, std::size_t line = 0)
      : InputError(ErrorCode::malformed, cause, line) {}
  InputError(ErrorCode code, const std::string& cause, std::size_t line = 0)
      : std::runtime_error(cause), line_(line), code_(code) {}

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }
  /// The line at fault, counted from 1, or 0 when the input had no lines.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }

 private:
  std::size_t line_;
  ErrorCode code_;
};

}  // namespace mansuba
