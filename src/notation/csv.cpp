#include "notation/csv.hpp"

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::notation {
namespace {

std::string take_quoted_cell(std::string_view& row) {
  std::string cell;
  do {
    const std::size_t end = row.find('"', 1);
    if (end == std::string_view::npos)
      throw InputError(concat("the quotation that starts ", quote(row), " is never closed"));
    cell += row.substr(1, end);  // with the mark, which stays if it is doubled
    row.remove_prefix(end + 1);
  } while (row.starts_with('"'));
  cell.pop_back();
  return cell;
}

}  // namespace

std::vector<std::string> split_csv_row(std::string_view row, char separator) {
  std::vector<std::string> cells;
  cells.reserve(12);
  while (true) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    const std::string quoted = row.starts_with('"') ? take_quoted_cell(row) : "";
    const std::size_t end = row.find(separator);
    cells.emplace_back(trim(quoted)) += trim(row.substr(0, end));
    if (end == std::string_view::npos) return cells;
    row.remove_prefix(end + 1);
  }
}

std::string csv_text_cell(std::string_view text) {
  const std::string safe = printable(text);
  std::string cell = "\"";
  // Some locales split at semicolons, where a cell could begin in the middle of the text.
  bool could_start_cell = true;
  for (const char c : safe) {
    if (could_start_cell && contains("=+-@", c)) cell += '\'';
    cell.append(c == '"' ? 2 : 1, c);
    could_start_cell = c == ';' || (could_start_cell && (c == ' ' || c == '"'));
  }
  const bool needs_quotes = safe.find_first_of(",;\"") != std::string::npos;
  return needs_quotes ? cell + '"' : cell.substr(1);
}

}  // namespace mansuba::notation
