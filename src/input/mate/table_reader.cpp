// Tables with a FEN column, Lichess's among them, and Lucas Chess's lines of FEN|title|solution.
#include <memory>

#include "board/written_move.hpp"
#include "input/mate/fields.hpp"
#include "notation/csv.hpp"
#include "notation/fen.hpp"

namespace mansuba::input {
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

bool is_header(const Cells& cells) { return cells.size() > 1 && Fields(cells).find(Field::fen); }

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

Evidence shows_table(const Preview& preview) { return first_line_where(preview, separator_of); }

/// Spreadsheets save empty rows as separators alone.
bool is_filler(std::string_view row, char separator) {
  if (std::all_of(row.begin(), row.end(),
                  [=](char c) { return c == separator || c == '"' || is_blank(c); }))
    return true;
  if (contains("#`", trim(row).front()))
    return !notation::find_position(row) || trim(row).starts_with("# ");
  return row.starts_with("sep=");
}

Fields lichess_fields() {
  return Fields(Cells{"PuzzleId", "FEN", "Moves", "Rating", "", "", "", "Themes"});
}

Fields fields_without_header(const Cells& row) {
  const auto moves = split_words(row.size() > 2 ? std::string_view(row[2]) : "");
  if (row.size() > 7 && notation::is_whole_fen(row[1]) && !moves.empty() &&
      board::looks_like_move(lowercase(moves[0])))
    return lichess_fields();
  Fields fields;
  fields.meanings.assign(row.size(), Field::unnamed);
  const auto fen = std::find_if(row.begin(), row.end(), notation::is_whole_fen);
  if (fen != row.end()) fields.meanings[fen - row.begin()] = Field::fen;
  if (fen != row.begin() && !row.empty()) fields.meanings[0] = Field::id;
  return fields;
}

class Table {
 public:
  Table(LineReader& lines, char separator, const MateTask::Defaults& defaults)
      : rows_(lines, separator), separator_(separator), defaults_(defaults) {}

  std::optional<Record<MateTask>> operator()() {
    while (auto row = rows_.next()) {
      if (is_filler(row->text, separator_) || !is_puzzle(row->text)) continue;
      return Record<MateTask>{{.line = row->line},
                              [fields = fields_, separator = separator_, defaults = defaults_,
                               text = std::move(row->text)](Origin& origin) {
                                return read_fields(notation::split_csv_row(text, separator),
                                                   *fields, defaults, origin);
                              }};
    }
    if (!fields_ && !above_.empty()) throw InputError("the table has no FEN column", 1);
    return std::nullopt;
  }

 private:
  /// Titles may stand above the header, and joined files repeat it.
  bool is_puzzle(const std::string& row) {
    if (fields_ && contains(row, '/')) return true;
    Cells cells = cells_or_none(row, separator_);
    if (is_header(cells)) {
      fields_ = std::make_shared<Fields>(cells);
      return false;
    }
    if (fields_) return cells != above_;
    if (!notation::find_position(row)) {
      above_ = std::move(cells);
      return false;
    }
    fields_ = std::make_shared<Fields>(
        above_.size() == cells.size() ? Fields(above_) : fields_without_header(cells));
    return true;
  }

  notation::CsvRows rows_;
  char separator_;
  MateTask::Defaults defaults_;
  std::shared_ptr<const Fields> fields_;
  /// The last line before the first puzzle, which may be a header that has its own name for the
  /// FEN.
  Cells above_;
};

Reader<MateTask> open_table(LineReader& lines, const Preview& preview,
                            const MateTask::Defaults& defaults) {
  const Evidence line = shows_table(preview);
  return Table(lines, line ? *separator_of(preview[*line]) : ',', defaults);
}

Evidence shows_fns(const Preview& preview) {
  return first_line_where(preview, [](const std::string& line) {
    return contains(line, '|') &&
           notation::is_whole_fen(trim(std::string_view(line).substr(0, line.find('|'))));
  });
}

Reader<MateTask> open_fns(LineReader& lines, const Preview& /*preview*/,
                          const MateTask::Defaults& defaults) {
  return [&lines, defaults]() -> std::optional<Record<MateTask>> {
    std::optional<std::string_view> line = lines.next_filled();
    while (line && is_comment(*line)) line = lines.next_filled();
    if (!line) return std::nullopt;
    Cells values;
    for (std::size_t start = 0; start <= line->size() && values.size() < 3;
         start += values.back().size() + 1)
      values.emplace_back(line->substr(start, line->find('|', start) - start));
    return Record<MateTask>{{.line = lines.line()}, [defaults, values](Origin& origin) {
                              return read_fields(values, Fields(Cells{"fen", "title", "solution"}),
                                                 defaults, origin);
                            }};
  };
}

}  // namespace

extern constexpr Format<MateTask> csv_format{"csv", shows_table, open_table};
extern constexpr Format<MateTask> lichess_format{"lichess", only_by_name, open_table};
extern constexpr Format<MateTask> fns_format{"fns", shows_fns, open_fns};

}  // namespace mansuba::input
