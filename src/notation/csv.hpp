#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mansuba::notation {

/// The trimmed, unquoted cells of a row that fits on one line. Throws `InputError`.
std::vector<std::string> split_csv_row(std::string_view row, char separator);

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
std::string csv_text_cell(std::string_view text);

}  // namespace mansuba::notation
