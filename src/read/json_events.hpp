#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/source.hpp"

namespace mansuba::read {

struct JsonEvent {
  /// A literal is a number, a truth value or null. After a fault nothing is open any more.
  enum class Kind : std::uint8_t { object, list, end, name, string, literal, fault };

  Kind kind;
  std::size_t line;
  /// Of a fault, its cause.
  std::string text{};
};

/// Streams JSON or JSON lines, with comments, and with Markdown's fences between values. The
/// library's parser can only push, so it is stopped now and then, and taken up again with a prefix
/// that reopens the brackets.
class JsonEvents {
 public:
  explicit JsonEvents(LineReader& lines) : lines_(lines) {}

  /// Valid until the next call; null at the end. Throws `InputError` for a fault that it cannot
  /// read on from.
  JsonEvent* next();

 private:
  class Cursor;
  class Handler;

  bool has_text();
  void skip_line();
  bool find_value();
  void parse();
  void recover(ErrorCode code, const std::string& cause);

  LineReader& lines_;
  /// A line with its end, or a piece of a long one, and how much of it has been parsed.
  std::string piece_;
  std::size_t used_ = 0;
  std::string brackets_;
  /// Where the outermost value starts.
  std::size_t first_line_ = 0;
  /// The bytes read when the parser was last taken up.
  std::size_t resumed_at_ = 0;
  std::vector<JsonEvent> events_;
  std::size_t given_ = 0;
  std::exception_ptr failure_;
};

}  // namespace mansuba::read
