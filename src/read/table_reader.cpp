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
  std::vector<Cell> cells(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i)
    cells[i].text = notation::unguarded(std::move(texts[i]));
  return cells;
}

Cells split_at_bars(std::string_view line) {
  Cells values;
  for (std::size_t start = 0; start <= line.size(); start += values.back().size() + 1)
    values.emplace_back(line.substr(start, line.find('|', start) - start));
  return values;
}

class Table {
 public:
  Table(LineReader& lines, char separator, const ReadOptions& options)
      : rows_(lines, separator), separator_(separator), options_(options) {}

  std::optional<Entry> operator()() {
    while (auto row = rows_.next()) {
      if (is_filler(row->text, separator_) || !is_puzzle(row->text)) continue;
      return Entry{{.line = row->line},
                   [columns = columns_, separator = separator_, &options = options_,
                    text = std::move(row->text)](Origin& origin) {
                     return read_row(cells_of(notation::split_csv_row(text, separator)), *columns,
                                     options, origin);
                   },
                   {columns_, &columns_->own}};
    }
    if (!columns_ && !above_.empty()) throw InputError("the table has no FEN column", 1);
    return std::nullopt;
  }

 private:
  /// Titles may stand above the header, and joined files repeat it.
  bool is_puzzle(const std::string& row) {
    if (columns_ && contains(row, '/')) return true;
    Cells cells = cells_or_none(row, separator_);
    if (is_header(cells)) {
      columns_ = std::make_shared<Columns>(cells);
      return false;
    }
    if (columns_) return cells != above_;
    if (!notation::find_position(row)) {
      above_ = std::move(cells);
      return false;
    }
    columns_ = std::make_shared<Columns>(
        above_.size() == cells.size() ? Columns(above_) : columns_without_header(cells));
    return true;
  }

  notation::CsvRows rows_;
  char separator_;
  const ReadOptions& options_;
  std::shared_ptr<const Columns> columns_;
  /// The last line before the first puzzle, which may be a header that has its own name for the
  /// FEN.
  Cells above_;
};

}  // namespace

Evidence shows_table(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview, separator_of);
}

Reader open_table(LineReader& lines, const Preview& preview, const ReadOptions& options) {
  const Evidence line = shows_table(preview, options.subject);
  return Table(lines, line ? *separator_of(preview[*line]) : ',', options);
}

Evidence shows_fns(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview, [](const std::string& line) {
    return contains(line, '|') &&
           notation::is_whole_fen(trim(std::string_view(line).substr(0, line.find('|'))));
  });
}

Reader open_fns(LineReader& lines, const Preview& /*preview*/, const ReadOptions& options) {
  return [&lines, &options]() -> std::optional<Entry> {
    std::optional<std::string_view> line = lines.next_filled();
    while (line && is_comment(*line)) line = lines.next_filled();
    if (!line) return std::nullopt;
    return Entry{{.line = lines.line()}, [&options, text = std::string(*line)](Origin& origin) {
                   return read_row(cells_of(split_at_bars(text)),
                                   Columns({"fen", "title", "solution"}), options, origin);
                 }};
  };
}

}  // namespace mansuba::read
