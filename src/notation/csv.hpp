#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/source.hpp"

namespace mansuba::notation {

/// Cuts a table into rows as RFC 4180 does: a quoted cell may hold line breaks. A quotation that is
/// never properly closed spoils its own line alone.
class CsvRows {
 public:
  CsvRows(LineReader& lines, char separator) : lines_(lines), separator_(separator) {}

  struct Row {
    std::string text;
    std::size_t line;
  };

  std::optional<Row> next();

 private:
  bool read_ahead();

  LineReader& lines_;
  char separator_;
  std::deque<Row> ahead_;
  /// A search for a closing quotation mark has failed up to this line, and need not be repeated.
  std::size_t searched_to_ = 0;
};

/// The trimmed, unquoted cells of a row. Throws `InputError`.
std::vector<std::string> split_csv_row(std::string_view row, char separator);

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
std::string csv_text_cell(std::string_view text);
/// Takes out the marks that keep a spreadsheet from running a cell.
std::string unguarded(std::string cell);

}  // namespace mansuba::notation
