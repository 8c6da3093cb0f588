#include "notation/csv.hpp"

#include <algorithm>
#include <deque>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::notation {
namespace {

/// As many as a spreadsheet has.
constexpr std::size_t most_columns = 16'384;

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

enum class RowState : std::uint8_t { complete, open, malformed };

/// How a line ends, given whether it starts inside a quoted cell.
RowState state_after(std::string_view line, char separator, bool is_open) {
  bool is_continued = is_open;
  bool starts_cell = !is_open;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_open) {
      is_open = starts_cell && line[at] == '"';
      starts_cell = line[at] == separator || (starts_cell && line[at] == ' ');
    } else if (line.substr(at).starts_with("\"\"")) {
      ++at;
    } else if (line[at] == '"') {
      const std::size_t next = line.find_first_not_of(' ', at + 1);
      if (is_continued && next != std::string_view::npos && line[next] != separator)
        return RowState::malformed;
      is_open = is_continued = false;
    }
  }
  return is_open ? RowState::open : RowState::complete;
}

}  // namespace

void split_csv(LineReader& lines, char separator,
               const std::function<void(std::string row, std::size_t line)>& take) {
  std::deque<std::string> ahead;
  const auto has_line = [&](std::size_t index) {
    if (const auto text = index < ahead.size() ? std::nullopt : lines.next())
      ahead.emplace_back(*text);
    return index < ahead.size();
  };
  // A search for a closing quotation mark has failed up to this line, and need not be repeated.
  std::size_t searched_to = 0;
  while (has_line(0)) {
    const std::size_t line = lines.line() + 1 - ahead.size();
    std::string row = std::move(ahead.front());
    ahead.pop_front();
    RowState state = !contains(row, '"') || line < searched_to ? RowState::complete
                                                               : state_after(row, separator, false);
    std::size_t count = 0;
    for (std::size_t bytes = 0;
         state == RowState::open && bytes < LineReader::max_line_bytes && has_line(count);
         ++count) {
      state = state_after(ahead[count], separator, true);
      bytes += ahead[count].size() + sizeof(std::string);
    }
    if (state != RowState::complete) searched_to = line + count;
    for (; state == RowState::complete && count > 0; --count, ahead.pop_front())
      row += '\n' + ahead.front();
    take(std::move(row), line);
  }
}

std::vector<std::string> split_csv_row(std::string_view row, char separator) {
  std::vector<std::string> cells;
  cells.reserve(12);
  while (true) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    std::string& cell = cells.emplace_back();
    if (row.starts_with('"')) cell = trim(take_quoted_cell(row));
    const std::size_t end = row.find(separator);
    cell += trim(row.substr(0, end));
    if (end == std::string_view::npos) return cells;
    if (cells.size() == most_columns)
      throw InputError(ErrorCode::out_of_range,
                       concat("the row has more than the limit of ", most_columns, " cells"));
    row.remove_prefix(end + 1);
  }
}

std::string csv_text_cell(std::string_view text) {
  std::string safe = printable(text);
  if (std::none_of(safe.begin(), safe.end(), [](char c) { return contains(",;\"=+-@", c); }))
    return safe;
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

std::string unguarded(std::string cell) {
  for (std::size_t at = cell.find('\''); at < cell.size() - 1 && at != npos;
       at = cell.find('\'', at + 1)) {
    const std::size_t before = at == 0 ? npos : cell.find_last_not_of(" \"", at - 1);
    if (contains("=+-@", cell[at + 1]) && (before == npos || cell[before] == ';'))
      cell.erase(at, 1);
  }
  return cell;
}

}  // namespace mansuba::notation
