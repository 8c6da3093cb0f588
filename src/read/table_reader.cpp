// Tables with a FEN column, Lichess's among them, and Lucas Chess's lines of FEN|title|solution.
#include <memory>

#include "model/written_move.hpp"
#include "notation/csv.hpp"
#include "notation/fen.hpp"
#include "read/format.hpp"
#include "read/row.hpp"

namespace mansuba::read {
namespace {

using Cells = std::vector<std::string>;

Cells cells_or_none(std::string_view line, char separator) {
  try {
    // The row may go on in a quoted cell on the next line.
    const bool is_open = std::count(line.begin(), line.end(), '"') % 2 != 0;
    return notation::split_csv_row(concat(line, is_open ? "\"" : ""), separator);
  } catch (const InputError&) {
    return {};
  }
}

bool is_header(const Cells& cells) {
  return cells.size() > 1 && Columns(cells).find(notation::Meaning::fen);
}

bool is_row(const Cells& cells, char separator) {
  const auto fen = std::find_if(cells.begin(), cells.end(), notation::is_whole_fen);
  // EPD too has semicolons and tabs after a position.
  return cells.size() > 1 && fen != cells.end() &&
         (fen != cells.begin() || contains(",|", separator));
}

/// The separator by which a line is a table's header or row.
std::optional<char> separator_of(const std::string& line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (!contains(line, separator) ||
        (is_comment(line) && !contains(line.substr(0, line.find(' ')), separator)))
      continue;
    const Cells cells = cells_or_none(line, separator);
    if (is_header(cells) || is_row(cells, separator)) return separator;
  }
  return std::nullopt;
}

/// Spreadsheets save empty rows as separators alone.
bool is_filler(std::string_view row, char separator) {
  if (std::all_of(row.begin(), row.end(),
                  [=](char c) { return c == separator || c == '"' || is_blank(c); }))
    return true;
  if (contains("#`", trim(row).front()))
    return !notation::find_position(row) || trim(row).starts_with("# ");
  return row.starts_with("sep=");
}

Columns columns_without_header(const Cells& row) {
  const auto moves = split_words(row.size() > 2 ? std::string_view(row[2]) : "");
  if (row.size() > 7 && notation::is_whole_fen(row[1]) && !moves.empty() &&
      notation::looks_like_move(lowercase(moves[0])))
    return Columns({"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity",
                    "NbPlays", "Themes", "GameUrl", "OpeningTags"});
  Cells names(row.size());
  const auto fen = std::find_if(row.begin(), row.end(), notation::is_whole_fen);
  if (fen != row.end()) names[fen - row.begin()] = "fen";
  if (fen != row.begin() && !row.empty()) names[0] = "id";
  return Columns(names);
}

std::vector<Cell> cells_of(Cells texts) {
  std::vector<Cell> cells;
  cells.reserve(texts.size());
  for (std::string& text : texts)
    cells.push_back(
        {contains(text, '\'') ? notation::unguarded(std::move(text)) : std::move(text)});
  return cells;
}

Cells split_at_bars(std::string_view line) {
  Cells values;
  while (!line.empty()) values.emplace_back(take_until(line, '|'));
  return values;
}

/// Finds a table's columns. Titles may stand above the header, and joined files repeat it.
struct Heading {
  char separator;
  std::shared_ptr<const Columns> columns{};
  /// The last line before the first puzzle: perhaps a header that has its own name for the FEN.
  Cells above{};

  bool is_puzzle(const std::string& row) {
    if (columns && contains(row, '/')) return true;
    Cells cells = cells_or_none(row, separator);
    if (is_header(cells)) {
      columns = std::make_shared<Columns>(cells);
      return false;
    }
    if (columns) return cells != above;
    if (!notation::find_position(row)) {
      above = std::move(cells);
      return false;
    }
    columns = std::make_shared<Columns>(
        above.size() == cells.size() ? Columns(above) : columns_without_header(cells));
    return true;
  }
};

}  // namespace

Evidence shows_table(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview, separator_of);
}

void cut_table(const Input& input) {
  const Evidence first = shows_table(input.preview, input.options.subject);
  Heading heading{first ? *separator_of(input.preview[*first]) : ','};
  notation::split_csv(input.lines, heading.separator, [&](std::string row, std::size_t line) {
    if (is_filler(row, heading.separator) || !heading.is_puzzle(row)) return;
    const auto read = [columns = heading.columns, separator = heading.separator](
                          auto& text, auto& options, Origin& origin) {
      return read_row(cells_of(notation::split_csv_row(text, separator)), *columns, options,
                      origin);
    };
    input.take({{.line = line},
                parsing(std::move(row), read),
                &input.options,
                {heading.columns, &heading.columns->own}});
  });
  if (!heading.columns && !heading.above.empty())
    throw InputError("the table has no FEN column", 1);
}

Evidence shows_fns(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview, [](const std::string& line) {
    return contains(line, '|') &&
           notation::is_whole_fen(trim(std::string_view(line).substr(0, line.find('|'))));
  });
}

void cut_fns(const Input& input) {
  const auto parse = [](const std::string& text, const ReadOptions& options, Origin& origin) {
    return read_row(cells_of(split_at_bars(text)), Columns({"fen", "title", "solution"}), options,
                    origin);
  };
  while (const auto line = input.lines.next_filled()) {
    if (!is_comment(*line))
      input.give({.line = input.lines.line()}, parsing(std::string(*line), parse));
  }
}

}  // namespace mansuba::read
