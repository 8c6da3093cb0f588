#pragma once

#include <functional>
#include <string>
#include <vector>

#include "input/record.hpp"
#include "notation/epd.hpp"
#include "notation/fen.hpp"

namespace mansuba::input {

/// A FEN or EPD line, split up. It points into the line's text.
struct EpdLine {
  /// Gives `origin` the line's `id`. Throws `InputError`.
  EpdLine(std::string_view text, Origin& origin);

  /// The operation with this opcode, or null. Throws `InputError` when there are two.
  [[nodiscard]] const notation::Operation* find(std::string_view opcode) const {
    return notation::find_operation(operations, opcode);
  }

  notation::FenFields fields;
  std::vector<notation::Operation> operations;
};

/// The next line that is not blank, a comment or a column's heading.
std::optional<std::string> next_epd_text(LineReader& lines);

/// Reads a stated length. Throws `InputError`.
int parse_length(std::string_view opcode, std::string_view text, int least, int most);

template <class Task>
Reader<Task> read_epd_lines(LineReader& lines,
                            const std::function<Task(EpdLine, Origin&)>& to_task) {
  return [&lines, to_task]() -> std::optional<Record<Task>> {
    std::optional<std::string> text = next_epd_text(lines);
    if (!text) return std::nullopt;
    return Record<Task>{
        {.line = lines.line()},
        [to_task, line = std::move(*text)](Origin& origin) {
          return to_task(EpdLine(line, origin), origin);
        },
    };
  };
}

}  // namespace mansuba::input
