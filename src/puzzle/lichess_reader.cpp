#include <algorithm>
#include <array>

#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"
#include "notation/csv.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::puzzle {
namespace {

/// Lichess has one theme for all mates of this length or more.
constexpr int longest_theme = 5;
/// How far to look when a row says "five or more" and its moves do not say how many.
constexpr int open_ended_limit = 8;

/// The defaults are the table as Lichess publishes it.
struct Layout {
  char separator = ',';
  std::size_t id = 0;
  std::size_t fen = 1;
  std::size_t moves = 2;
  std::size_t themes = 7;
  bool from_header = false;
};

std::size_t column_named(const std::vector<std::string>& cells, std::string_view name) {
  const auto matches = [name](std::string cell) {
    std::erase_if(cell, [](char c) { return !is_letter(c); });
    return lowercase(cell) == name;
  };
  const auto found = std::find_if(cells.begin(), cells.end(), matches);
  return found == cells.end() ? std::string::npos : found - cells.begin();
}

/// The layout that a header or a row of puzzle shows.
std::optional<Layout> layout_of(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    try {
      const auto cells = notation::split_csv_row(line, separator);
      const Layout named{separator,
                         column_named(cells, "puzzleid"),
                         column_named(cells, "fen"),
                         column_named(cells, "moves"),
                         column_named(cells, "themes"),
                         true};
      if (named.fen < cells.size() && named.moves < cells.size()) return named;
      if (cells.size() > 2 && !contains(cells[0], '/') &&
          std::count(cells[1].begin(), cells[1].end(), '/') == 7)
        return Layout{separator};
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): not with this separator
    }
  }
  return std::nullopt;
}

std::optional<Layout> first_layout(const Preview& preview) {
  for (const std::string& line : preview) {
    if (const auto layout = layout_of(line)) return layout;
  }
  return std::nullopt;
}

/// The N of a theme mateInN, 0 for the theme "mate" alone, and nothing for no mate theme.
std::optional<int> themed_length(std::string_view themes) {
  std::optional<int> length;
  const std::string lower = lowercase(themes);
  for (const std::string_view theme : split_words(lower, ",")) {
    if (theme == "mate" && !length) length = 0;
    if (theme.starts_with("matein")) {
      const std::int64_t moves = parse_integer(theme.substr(6)).value_or(0);
      if (moves < 1 || moves > mate::longest_mate)
        throw InputError(concat("unknown theme ", quote(theme)));
      length = static_cast<int>(moves);
    }
  }
  return length;
}

std::optional<MateTask> parse_row(std::string_view row, const Layout& layout, Origin& origin) {
  const auto cells = notation::split_csv_row(row, layout.separator);
  if (layout.id < cells.size()) origin.id = cells[layout.id];
  if (const std::size_t needed = std::max({layout.fen, layout.moves, layout.themes}) + 1;
      cells.size() < needed) {
    throw InputError(
        concat("the row has ", count_of(cells.size(), "column"), ", but needs ", needed));
  }
  const std::optional<int> length = themed_length(cells[layout.themes]);
  if (!length) return std::nullopt;
  const auto moves = split_words(cells[layout.moves]);
  if (moves.size() < 2) throw InputError("the row needs two moves: the opponent's, then the key");
  const Position before = parse_fen(cells[layout.fen], &origin.warnings);
  MateTask task{before.after(parse_move(before, lowercase(moves[0])))};
  task.stated_keys = {parse_move(task.position, lowercase(moves[1]))};
  const auto line_length =
      static_cast<int>(std::min<std::size_t>(moves.size() / 2, mate::longest_mate));
  if (length == 0) {
    task.max_moves = line_length;
  } else if (length == longest_theme) {
    task.fewest_stated_moves = longest_theme;
    task.stated_moves = line_length >= longest_theme ? line_length : mate::longest_mate;
    task.max_moves = line_length >= longest_theme ? line_length : open_ended_limit;
  } else {
    task.stated_moves = task.max_moves = *length;
  }
  return task;
}

/// Spreadsheets save empty rows as separators alone, and joined files repeat their header.
bool is_filler(std::string_view row, const Layout& layout) {
  if (row.find_first_not_of(concat(layout.separator, "\" \t")) == std::string_view::npos)
    return true;
  return contains("#`", trim(row).front()) ||
         (!contains(row, '/') && (layout_of(row) || lowercase(row).starts_with("sep=")));
}

/// A quoted cell may hold line breaks. A stray mark must not swallow the next row, which has a FEN.
std::string whole_row(std::string_view first_line, LineReader& lines) {
  constexpr std::size_t longest_row = 1 << 16;
  std::string row(first_line);
  while (std::count(row.begin(), row.end(), '"') % 2 != 0 && row.size() < longest_row) {
    const Preview next = lines.preview(1, 1);
    if (next.empty() || std::count(next[0].begin(), next[0].end(), '/') >= 7) break;
    row += concat(' ', lines.next_filled().value_or(""));
  }
  return row;
}

bool is_lichess_table(const Preview& preview) { return first_layout(preview).has_value(); }

Reader<MateTask> open_lichess(LineReader& lines, const MateTask::Defaults& /*defaults*/) {
  Layout layout = first_layout(lines.preview(preview_lines, preview_lines)).value_or(Layout{});
  // Titles may stand above the header. The preview was trimmed, which can hide an empty first
  // column.
  while (layout.from_header) {
    const auto row = lines.next();
    if (!row) throw InputError("the table's header cannot be read", lines.line());
    const auto header = layout_of(*row);
    if (!header) continue;
    layout = *header;
    if (layout.themes == std::string::npos)
      throw InputError("the table has no Themes column", lines.line());
    break;
  }
  return [&lines, layout]() -> std::optional<Record<MateTask>> {
    while (const auto row = lines.next()) {
      if (is_filler(*row, layout)) continue;
      const std::size_t line = lines.line();
      return Record<MateTask>{{.line = line},
                              [layout, text = whole_row(*row, lines)](Origin& origin) {
                                return parse_row(text, layout, origin);
                              }};
    }
    return std::nullopt;
  };
}

}  // namespace

extern constexpr Format<MateTask> lichess_format{"lichess", is_lichess_table, open_lichess};

}  // namespace mansuba::puzzle
