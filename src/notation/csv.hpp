#pragma once

#include "mansuba/source.hpp"

namespace mansuba::notation {

/// Cuts a table into rows as RFC 4180 does: a quoted cell may hold line breaks. A quotation that is
/// never properly closed spoils its own line alone.
void split_csv(LineReader& lines, char separator,
               const std::function<void(std::string row, std::size_t line)>& take);

/// The trimmed, unquoted cells of a row. Throws `InputError`.
std::vector<std::string> split_csv_row(std::string_view row, char separator);

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
std::string csv_text_cell(std::string_view text);
/// Takes out the marks that keep a spreadsheet from running a cell.
std::string unguarded(std::string cell);

}  // namespace mansuba::notation
