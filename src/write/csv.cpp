#include "notation/csv.hpp"

#include <algorithm>

#include "write/fields.hpp"

namespace mansuba::write {
namespace {

using Columns = std::vector<std::string_view>;

const Columns& columns_of(const Writer& writer) {
  static const Columns of_games = split_words(
      "record file line id status error game white black ply fen played moves keys missed solution "
      "themes_found");
  static const Columns of_puzzles = split_words(
      "record file line id status error fen stated claim no_mate_within moves key_count keys "
      "solution never longer_mate mated_in defences difficulty rating themes shortest part duplex "
      "stipulation verdict marks intended_solutions stated_keys am stated_solution within options "
      "authors source notes problem_format conditions illegal twin_changes computed_solution "
      "themes_found duplicate_of");
  return writer.subject == Subject::game ? of_games : of_puzzles;
}

/// Cells by their columns' names; one whose column the table lacks is left out. A user's text must
/// go in through `text`.
class Row {
 public:
  explicit Row(const Columns& columns) : columns_(columns), cells_(columns.size()) {
    texts_.reserve(400);
  }

  template <class Value>
  void put(std::string_view column, const Value& value) {
    const auto is_it = [column](std::string_view name) {
      return name.front() == column.front() && name == column;
    };
    const auto found = std::find_if(columns_.begin(), columns_.end(), is_it);
    if (found == columns_.end()) return;
    const std::size_t start = texts_.size();
    texts_ += detail::text_of(value);
    cells_[found - columns_.begin()] = {start, texts_.size() - start};
  }
  template <class Value>
  void put(std::string_view column, const std::optional<Value>& value) {
    if (value) put(column, *value);
  }
  void put(std::string_view column, std::optional<Verdict> verdict) {
    if (verdict) put(column, name_of(*verdict));
  }
  void text(std::string_view column, std::string_view value) {
    if (!value.empty()) put(column, notation::csv_text_cell(value));
  }

  [[nodiscard]] std::string joined() const {
    std::string row(texts_.size() + cells_.size(), ',');
    std::size_t end = 0;
    for (const auto& [start, size] : cells_)
      end += (size == 0 ? 0 : texts_.copy(&row[end], size, start)) + 1;
    row.resize(end - 1);
    return row;
  }

 private:
  const Columns& columns_;
  /// Where each cell's text starts in `texts_`, and its size.
  std::vector<std::pair<std::size_t, std::size_t>> cells_;
  std::string texts_;
};

void put_sighting(const Audit& audit, Row& row) {
  const Sighting& sighting = *audit.chess()->sighting;
  const auto& game = std::get<Game>(sighting.game->puzzle);
  row.put("game", game.number);
  row.text("white", game.white);
  row.text("black", game.black);
  row.put("ply", sighting.ply);
  row.put("played", spell(sighting.played));
  if (!audit.shortage) row.put("missed", audit.has(Verdict::missed) ? "true" : "false");
}

void put_answer(const Audit& audit, Row& row) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const bool is_mate = answer.options.shortest;
  row.put("fen", fen_of(audit));
  row.put("claim", audit.claim);
  row.put("verdict", audit.verdict);
  row.put("difficulty", audit.difficulty());
  if (audit.status == Verdict::solved) {
    if (!is_study(answer.part.stipulation))
      row.put("moves", length_text(answer.part.stipulation, solution.plies));
    row.put("key_count", solution.count);
    row.put("keys", spell_each(answer.keys, " "));
  }
  if (audit.status == Verdict::solved || answer.is_mated())
    row.put("solution",
            spell(answer.main_line, is_mate ? Color::white : numbered_side(answer.part)));
  row.text("illegal", answer.past.illegal.value_or(""));
  row.put("themes_found", themes_found(answer));
  if (!is_mate) return row.text("computed_solution", printed_solution(audit));
  row.put("stated", chess_of(audit).claims.fewest_moves ? chess_of(audit).claims.fewest_moves
                                                        : stated_length(audit));
  row.put("no_mate_within", mate_length(solution.none_within));
  row.put("never", solution.never ? "true" : "");
  row.put("longer_mate", answer.longer_mate);
  if (answer.shown().status == Status::solved)
    row.put("shortest", answer.is_shortest() ? "true" : "false");
  if (!answer.is_mated()) return;
  row.put("mated_in", mate_length(answer.defeat->plies));
  row.put("defences", spell_each(answer.keys, " "));
}

/// All that is known of a record that is invalid as a whole.
std::string unsolved_record(const Record& record) {
  const std::string& document = record.origin.document;
  if (document.empty() && !has_known_men(record)) return "";
  const Note note = document.empty() ? Note{"epd", to_epd(record)} : Note{"olive", document};
  return std::string(trim(notation::spell_operations(operations_of({note}))));
}

/// Gives the cells of the record's own columns.
std::string put_record(const Audit& audit, const Writer& writer, Row& row) {
  const ChessAnswer& answer = *audit.chess();
  Kept kept = kept_of(*audit.record, &answer, Scope::part);
  for (const Field& field : kept.fields) row.text(field.column, field.text());
  if (!answer.options.shortest) row.text("stipulation", to_string(answer.part.stipulation));
  if (!answer.options.shortest || answer.parts > 1) row.put("part", answer.part.name);
  row.put("duplex", is_duplex(audit) ? "true" : "");
  row.text("twin_changes",
           join(twin_changes(chess_of(audit).problem, answer.index, problem::dialects[0]), " "));
  row.text("marks", chess_of(audit).marks);
  std::string cells;
  for (const std::string& column : writer.own_columns) {
    const auto note = std::find_if(kept.notes.begin(), kept.notes.end(),
                                   [&column](const Note& one) { return one.name == column; });
    cells += ',';
    if (note == kept.notes.end()) continue;
    cells += notation::csv_text_cell(note->text);
    kept.notes.erase(note);
  }
  row.text("notes", trim(notation::spell_operations(operations_of(kept.notes))));
  row.put("problem_format", 1);
  row.text("conditions", join(answer.part.conditions, " "));
  return cells;
}

}  // namespace

std::string csv_header(const Writer& writer) {
  std::string header = join(columns_of(writer), ",");
  for (const std::string& column : writer.own_columns)
    header += ',' + notation::csv_text_cell(own_name(column, notation::Among::our_columns));
  return header + '\n';
}

void write_csv(const Audit& audit, const Writer& writer, const Sink& sink) {
  const Origin& origin = audit.record->origin;
  const bool is_game = writer.subject == Subject::game;
  Row row(columns_of(writer));
  row.put("record", origin.record);
  row.text("file", origin.file);
  row.put("line", origin.line);
  row.text("id", origin.id);
  row.put("status", name_of(audit.status));
  audit.error ? row.text("error", audit.error->what()) : put_answer(audit, row);
  row.put("duplicate_of", origin.duplicate_of);
  if (audit.chess() == nullptr) row.text("notes", unsolved_record(*audit.record));
  if (audit.chess() != nullptr && audit.error) row.put("fen", fen_of(audit));
  std::string own(writer.own_columns.size(), ',');
  if (audit.chess() != nullptr && is_game) put_sighting(audit, row);
  if (audit.chess() != nullptr && !is_game) own = put_record(audit, writer, row);
  sink(concat(row.joined(), own, '\n'));
}

}  // namespace mansuba::write
