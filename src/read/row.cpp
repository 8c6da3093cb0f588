#include "read/row.hpp"

#include <cmath>

#include "mansuba/mate.hpp"
#include "model/written_move.hpp"
#include "read/draft.hpp"

namespace mansuba::read {
namespace {

using notation::Among;
using notation::Meaning;

bool starts_with_move(std::string_view text) {
  const auto words = split_words(text.substr(0, 100), ".,;");
  const auto first = std::find_if_not(words.begin(), words.end(), all_digits);
  return first != words.end() && notation::looks_like_move(*first) &&
         (words.size() > 1 || first->size() > 2);
}

/// Spreadsheets and data frames write 2 as 2.0 or 2.00E+00.
std::optional<std::int64_t> whole_number(const std::string& text) {
  if (const auto number = parse_integer(text)) return number;
  const auto fits = [](char c) { return is_digit(c) || contains("+-.eE", c); };
  if (text.empty() || !std::all_of(text.begin(), text.end(), fits)) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(std::abs(value) < 1e15) || value != std::floor(value)) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

class RowReader {
 public:
  RowReader(std::vector<Cell>& cells, const Columns& columns, const ReadOptions& options,
            Origin& origin)
      : cells_(cells), columns_(columns), draft_(options, origin), origin_(origin) {}

  std::optional<Record> read() {
    rejoin_last_cell();
    origin_.id = text_at(columns_.find(Meaning::id));
    std::optional<std::size_t> fen = columns_.find(Meaning::fen);
    const auto is_fen = [](const Cell& cell) { return notation::is_whole_fen(cell.text); };
    if (!fen) fen = std::find_if(cells_.begin(), cells_.end(), is_fen) - cells_.begin();
    if (text_at(fen).empty()) throw InputError("the record has no FEN");
    if (!columns_.is_lichess || whole_number(std::string(text_at(columns_.find(Meaning::moves))))) {
      draft_.place(notation::split_whole_fen(text_at(fen)));
      draft_.add_title(origin_.id, Draft::Title::id);
    } else if (!read_lichess(text_at(fen))) {
      return std::nullopt;
    }
    if (columns_.is_ours) read_results();
    const std::optional<std::size_t> id = columns_.find(Meaning::id);
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (i != fen && i != id && (!cells_[i].text.empty() || !cells_[i].json.empty())) read_cell(i);
    }
    return draft_.finish();
  }

 private:
  [[nodiscard]] std::string_view text_at(std::optional<std::size_t> index) const {
    return index.value_or(npos) < cells_.size() ? std::string_view(cells_[*index].text) : "";
  }
  template <class Column>
  void clear(Column column) {
    if (const auto index = columns_.find(column); index.value_or(npos) < cells_.size())
      cells_[*index] = {};
  }

  /// A phrase such as "h#2,5" may have been written without quotation marks.
  void rejoin_last_cell() {
    const std::size_t size = columns_.meanings.size();
    if (size == 0 || cells_.size() <= size) return;
    const Meaning last = columns_.meanings.back();
    if (last != Meaning::stipulation && last != Meaning::twins && last != Meaning::conditions)
      return;
    for (const Cell& surplus : std::span(cells_).subspan(size)) {
      if (!surplus.text.empty())
        cells_[size - 1].text += concat(surplus.text == "5" ? "," : ", ", surplus.text);
    }
    cells_.resize(size);
  }

  bool read_lichess(std::string_view fen) {
    const std::size_t line = *columns_.find(Meaning::moves);
    const std::optional<std::size_t> themes = columns_.find(Meaning::themes);
    if (const std::size_t needed = std::max(line, themes.value_or(0)) + 1; cells_.size() < needed)
      throw InputError(
          concat("the row has ", count_of(cells_.size(), "column"), ", but needs ", needed));
    const std::optional<int> length = themes ? themed_length(text_at(themes)) : 0;
    if (!length) return false;
    const std::string text =
        contains(text_at(line), '-') ? cells_[line].text : lowercase(text_at(line));
    std::string_view moves = text;
    const std::string_view first = take_word(moves);
    if (trim(moves).empty())
      throw InputError("the row needs two moves: the opponent's, then the key");
    CountedPosition start = read_position(fen, &origin_.warnings);
    start.play(parse_move(start.position, first));
    draft_.place(start);
    ChessPuzzle& puzzle = draft_.puzzle();
    puzzle.language = &english;
    puzzle.claims.solution = trim(moves);
    const int most = themes ? mate::longest_mate : mate::Options{}.max_moves;
    if (length == 0)
      puzzle.within = std::min<std::size_t>((split_words(moves).size() + 1) / 2, most);
    cells_[line] = {};
    return true;
  }

  /// What we proved becomes the claim, unless the row still has what was stated before.
  void read_results() {
    draft_.puzzle().claims.are_computed = draft_.turn_starts = true;
    draft_.puzzle().is_half_duplex = text_at(columns_.find("duplex")) == "true";
    clear("duplex");
    const bool is_bound = text_at(columns_.find("shortest")) == "false";
    if (is_bound || !text_at(columns_.find("stipulation")).empty()) clear("moves");
    if (is_bound) clear("mated_in");
    if (is_bound || !text_at(columns_.find("stated_keys")).empty() ||
        !text_at(columns_.find("stated_solution")).empty()) {
      for (const char* name : {"keys", "solution", "solutions"}) clear(name);
    }
    // With this theme the stated length is "5 or more", which the theme says again.
    const bool is_range = themed_length(text_at(columns_.find(Meaning::themes))) == 5;
    const bool is_proved =
        !text_at(columns_.find("moves")).empty() || !text_at(columns_.find("mated_in")).empty();
    if (is_proved || is_range) clear("stated");
  }

  /// What a cell's value shows of its meaning, beyond its name.
  [[nodiscard]] Meaning meaning_at(std::size_t index, bool is_number) const {
    const std::string& text = cells_[index].text;
    if (index >= columns_.names.size() || (text.empty() && cells_[index].items.empty()))
      return Meaning::none;
    const Meaning named = columns_.meanings[index];
    if (columns_.names[index].empty())
      return is_number || columns_.is_lichess ? Meaning::none
             : text.find(')') < 3 && is_twin(std::string_view(text).substr(text.find(')') + 1))
                 ? Meaning::twins
             : starts_with_move(text) ? Meaning::solution
                                      : Meaning::title;
    // Beside keys, "moves" is a length.
    if (named == Meaning::moves && is_number)
      return columns_.is_ours || columns_.find(Meaning::keys) ? Meaning::length : Meaning::none;
    if (named == Meaning::moves || (named == Meaning::solutions && starts_with_move(text)))
      return Meaning::solution;
    if (named != Meaning::length || is_number) return named;
    return is_one_of(lowercase(text), "true false yes no") ? Meaning::none : Meaning::stipulation;
  }

  void read_cell(std::size_t index) {
    Cell& cell = cells_[index];
    const bool has_name = index < columns_.names.size() && !columns_.names[index].empty();
    // A field that we only keep stays as it is written.
    const bool is_own = has_name && columns_.meanings[index] == Meaning::none;
    const std::optional<std::int64_t> number = is_own ? std::nullopt : whole_number(cell.text);
    const Meaning meaning = meaning_at(index, number.has_value());

    std::string name = has_name ? columns_.names[index] : concat("column", index + 1);
    if (columns_.is_ours && has_name && columns_.meanings[index] == Meaning::result) return;
    if (columns_.is_ours && index == columns_.find("notes")) return read_notes(cell.text, draft_);
    if (meaning == Meaning::title && origin_.id.empty()) origin_.id = without_markup(cell.text);
    if (number && meaning != Meaning::none && meaning != Meaning::title)
      cell.text = concat(*number);
    // Each line of a list of lines starts from the diagram.
    if (meaning == Meaning::solution && cell.json.starts_with("[["))
      cell.text = "1." + replaced(cell.text, "\n", "\n1.");
    const bool is_list = notation::is_list(meaning);
    if (is_list && !cell.items.empty()) {
      for (const std::string& item : cell.items) draft_.add(meaning, {name, item});
    } else if (!cell.text.empty() || !has_name || columns_.meanings[index] == Meaning::none) {
      const Note::Form form = cell.json.empty() ? Note::Form::plain : Note::Form::json;
      draft_.add(meaning, {std::move(name), std::move(cell.text), form, std::move(cell.json)});
    } else if (cell.json.size() > 4) {
      throw InputError(concat(name, " has a value that is not understood: ", quote(cell.json)));
    }
  }

  std::vector<Cell>& cells_;
  const Columns& columns_;
  Draft draft_;
  Origin& origin_;
};

}  // namespace

Columns::Columns(std::vector<std::string> all) : names(std::move(all)) {
  is_ours = find("record") && find("status") &&
            (names[*find("record")] == "record" || find("problem_format"));
  bool has_lichess_name = false;
  for (const std::string& name : names) {
    const Meaning meaning = meaning_of(name, is_ours ? Among::our_columns : Among::columns);
    meanings.push_back(meaning);
    const bool is_kept = meaning == Meaning::none || meaning == Meaning::title;
    if (is_kept && !name.empty() && !(is_ours && lowercase(name) == "notes")) own.push_back(name);
    has_lichess_name |=
        is_same_ignoring_case(name, "themes") ||
        (meaning == Meaning::id && to_lower(name[0]) == 'p' && to_lower(name[1]) == 'u');
  }
  is_lichess = has_lichess_name && !is_ours && find(Meaning::moves);
}

std::optional<std::size_t> Columns::find(Meaning meaning) const {
  const auto found = std::find(meanings.begin(), meanings.end(), meaning);
  return found == meanings.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - meanings.begin());
}

std::optional<std::size_t> Columns::find(std::string_view name) const {
  // A spreadsheet may have changed the case of our own header.
  const auto found = std::find_if(names.begin(), names.end(), [name](std::string_view one) {
    return is_same_ignoring_case(one, name);
  });
  return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::optional<Record> read_row(std::vector<Cell> cells, const Columns& columns,
                               const ReadOptions& options, Origin& origin) {
  return RowReader(cells, columns, options, origin).read();
}

}  // namespace mansuba::read
