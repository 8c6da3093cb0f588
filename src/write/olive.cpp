// Olive's YAML: the record's own fields, and then what was proved.
#include "notation/olive.hpp"

#include <algorithm>
#include <set>

#include "write/fields.hpp"
#include "write/json_text.hpp"

namespace mansuba::write {
namespace {

using Texts = std::vector<std::string>;

/// JSON is YAML too, and its quotation marks keep "1925" or "no" a text.
template <class Value>
std::string yaml_field(std::string_view key, const Value& value) {
  std::string text = concat(key, ": ");
  const Sink sink = [&text](std::string_view piece) { text += piece; };
  Json json(sink);
  json.put(value);
  json.end_line();
  return text;
}

std::string algebraic_field(const Setup& diagram) {
  std::array<Texts, 3> sides;
  for (Square square = 0; square < 64; ++square) {
    const Piece man = diagram.men[square];
    if (man.role == Role::none) continue;
    Texts& side = sides[man.is_neutral ? 2 : static_cast<int>(man.color)];
    side.insert(
        man.role == Role::king ? side.begin() : side.end(),
        concat(man.is_royal ? "Royal " : "", fairy::code_of(man.role), square_name(square)));
  }
  std::string text = "algebraic:\n";
  for (const int side : {0, 1, 2}) {
    constexpr std::array names{"white", "black", "neutral"};
    if (!sides[side].empty())
      text += concat("  ", names[side], ": [", join(sides[side], ", "), "]\n");
  }
  return text;
}

/// Olive goes by the order of the keys, and takes an "a" for a zero-position.
std::string twins_field(const problem::Problem& composed) {
  std::string text;
  std::size_t number = composed.zero_position ? 0 : 1;
  for (const problem::Twin& twin : composed.twins) {
    text += yaml_field(number < 26 ? concat("  ", static_cast<char>('a' + number))
                                   : fmt::format("  z{:04}", number - 25),
                       to_string(twin));
    ++number;
  }
  return text.empty() ? "" : "twins:\n" + text;
}

/// Popeye's options and conditions, one an item.
Texts olive_options(const ChessPuzzle& puzzle) {
  const problem::Problem& composed = puzzle.problem;
  Texts options;
  for (const std::string_view word : split_words(puzzle.options.words))
    is_upper(word[0]) ? void(options.emplace_back(word))
                      : void(options.back() += concat(' ', word));
  if (composed.after_key && !contains(puzzle.options.words, "PostKeyPlay"))
    options.emplace_back("PostKeyPlay");
  if (composed.roles.size() > 1) options.emplace_back("Duplex");
  if (composed.roles == std::vector{Color::black}) options.emplace_back("HalfDuplex");
  std::set<std::string> barred;
  for (const problem::Part& part : parts_of(composed)) {
    for (std::size_t right = 0; right < 4 && !is_proof_game(part.stipulation); ++right) {
      constexpr std::array corners{"h1", "a1", "h8", "a8"};
      if (!composed.diagram.castling[right] &&
          (is_fairy(part) || possible_castling(part.setup)[right]))
        barred.insert(corners[right]);
    }
  }
  if (!barred.empty()) options.push_back("NoCastling " + join(barred, ""));
  if (const std::optional<Square> passed = composed.diagram.en_passant) {
    const int step = *passed < 32 ? 8 : -8;
    options.push_back(concat("EnPassant ", square_name(*passed - step), square_name(*passed),
                             square_name(*passed + step)));
  }
  for (const problem::FairyName& condition : composed.conditions) options.push_back(condition.name);
  return options;
}

std::string note_fields(const std::vector<Note>& notes) {
  Texts comments;
  std::set<std::string> keys{"algebraic", "legend", "comments",
                             concat(notation::olive_results_key)};
  std::string text;
  for (const Note& note : notes) {
    const std::string& value = note.text.empty() ? note.spelling : note.text;
    if (notation::is_comment_opcode(note.name) || note.name == "comments") {
      comments.push_back(value);
      continue;
    }
    std::string key = own_name(note.name, notation::Among::tags);
    while (!keys.insert(key).second) key += '_';
    // Olive drops keywords that are no list.
    const std::string quoted(trim(yaml_field("", key).substr(2)));
    text += key == "keywords" ? yaml_field(quoted, Texts{value}) : yaml_field(quoted, value);
  }
  return comments.empty() ? text : text + yaml_field("comments", comments);
}

std::string stipulation_field(const Audit& audit) {
  const ChessPuzzle& puzzle = chess_of(audit);
  if (puzzle.stated_mate().value_or(1) <= 0) return yaml_field("dm", *puzzle.stated_mate());
  if (puzzle.has_stipulation() && !puzzle.claims.fewest_moves)
    return yaml_field("stipulation", to_string(puzzle.problem.stipulation) + puzzle.marks);
  return audit.chess() != nullptr && exact_length(audit) > 0
             ? yaml_field("stipulation", concat('#', *exact_length(audit)))
             : "";
}

std::string problem_fields(const Audit& audit) {
  const ChessPuzzle& puzzle = chess_of(audit);
  const Texts options = olive_options(puzzle);
  return concat(algebraic_field(puzzle.problem.diagram), stipulation_field(audit),
                twins_field(puzzle.problem), options.empty() ? "" : yaml_field("options", options));
}

/// Olive's own document for another problem. A field that no longer holds stays, under a new name.
std::string restated_document(const Audit& audit) {
  const Record& record = *audit.record;
  const ChessPuzzle& puzzle = chess_of(audit);
  const Texts fields = notation::olive_fields(record.origin.document);
  std::string posed = problem_fields(audit);
  for (const Field& field : kept_of(record, nullptr, Scope::record).fields) {
    if (field.opcode == "solutions") posed += yaml_field("intended-solutions", field.text());
  }
  for (const Note& note : record.notes) {
    if (note.name == "edits") posed += yaml_field("edits", note.text);
  }
  std::string text;
  for (const std::string& field : fields) {
    std::string key = field.substr(0, field.find(':'));
    const bool is_former =
        is_one_of(key, "algebraic stipulation twins options intended-solutions edits") ||
        (key == "solution" && puzzle.claims.solution.empty() &&
         field != notation::olive_empty_solution);
    if (is_former && contains(posed, field)) continue;
    const std::size_t size = key.size();
    while (is_former && contains('\n' + record.origin.document, concat('\n', key, ':')))
      key.insert(0, "former-");
    text += key + field.substr(size);
  }
  return posed + text;
}

/// For a record that did not come from Olive.
std::string document_of(const Audit& audit) {
  const Record& record = *audit.record;
  const ChessPuzzle& puzzle = chess_of(audit);
  std::string text = problem_fields(audit);
  if (!record.origin.id.empty()) text += yaml_field("id", record.origin.id);
  const Kept kept = kept_of(record, nullptr, Scope::record);
  for (const Field& field : kept.fields) {
    if (field.opcode == "author") {
      text += yaml_field("authors", field.values);
    } else if (field.opcode == "source") {
      text += "source:\n" + yaml_field("  name", field.text());
    } else if (is_one_of(field.opcode, "pv solution")) {
      if (!puzzle.claims.are_computed || is_forced(puzzle.problem.stipulation))
        text += yaml_field("solution", field.text());
    } else if (field.opcode != "options") {
      text += yaml_field(replaced(std::string(field.column), "_", "-"), join(field.values, " "));
    }
  }
  if (puzzle.counters.halfmove_clock != 0)
    text += yaml_field("hmvc", puzzle.counters.halfmove_clock);
  if (puzzle.counters.move_number != 1) text += yaml_field("fmvn", puzzle.counters.move_number);
  return text + note_fields(kept.notes);
}

/// In Popeye's words, whose moves Olive can play. A record must stay short enough to be read again.
std::string computed_solution(const std::vector<const Audit*>& parts) {
  constexpr std::size_t most_bytes = 64 << 10;
  struct Full {};
  std::string text;
  try {
    for (const Audit* part : parts) {
      if (part->error || (parts.size() == 1 && part->chess()->solution.count == 0)) continue;
      write_popeye_part(*part, {.variations = true, .most_solutions = part->chess()->options.limit},
                        [&text](std::string_view piece) {
                          text += piece;
                          if (text.size() > most_bytes) throw Full{};
                        });
    }
  } catch (const Full&) {
    text.resize(text.rfind('\n', most_bytes) + 1);
    text += "{and more}";
  }
  return text;
}

std::string block_field(std::string_view margin, std::string_view lines) {
  std::string text = concat(margin, "solution: |\n");
  for (lines = trim(lines); !lines.empty();) {
    const std::string_view line = take_until(lines, '\n');
    text += trim(line).empty() ? "\n" : concat(margin, "  ", line, '\n');
  }
  return text;
}

std::string result_fields(const Audit& audit, const std::vector<const Audit*>& parts) {
  const ChessAnswer* answer = audit.chess();
  const Verdicts all = answer != nullptr ? answer->record_verdicts : audit.verdicts;
  const Verdicts soundness = soundness_in(all);
  std::string text = concat(notation::olive_results_key, ":\n  format: 1\n");
  text += yaml_field("  verdict",
                     soundness != 0 ? names_of(soundness, " ") : concat(name_of(audit.status)));
  if (claim_in(all) != 0) text += yaml_field("  claim", names_of(claim_in(all), ""));
  if (const auto first = audit.record->origin.duplicate_of)
    text += yaml_field("  duplicate-of", *first);
  if (answer == nullptr) return text + yaml_field("  error", audit.error->cause());
  text += "  report:\n";
  std::set<std::string_view> themes;
  bool has_themes = false;
  for (const Audit* part : parts) {
    const std::string report = concat(part_label(chess_of(audit).problem, part->chess()->index),
                                      summary(*part), ' ', claim_sentence(*part));
    text += "    -" + yaml_field("", trim(report)).substr(1);
    has_themes |= part->chess()->themes.has_value();
    for (const ShownTheme& theme : part->chess()->themes.value_or(std::vector<ShownTheme>{}))
      themes.insert(theme.name);
  }
  if (has_themes) text += yaml_field("  themes", themes);
  // Popeye's options can only forbid castling and allow en passant.
  Texts stated;
  if (!chess_of(audit).problem.leaves_castling_open) stated.emplace_back("castling");
  if (!chess_of(audit).problem.leaves_en_passant_open) stated.emplace_back("en-passant");
  return stated.empty() ? text : text + yaml_field("  stated-rights", stated);
}

}  // namespace

void write_olive(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  std::string document = audit.record->origin.document;
  if (audit.chess() == nullptr) {
    if (document.empty() && has_known_men(*audit.record)) document = document_of(audit);
    if (!document.empty()) sink(concat("---\n", document, result_fields(audit, {})));
    return;
  }
  const std::vector<const Audit*> parts = whole_record(audit);
  if (parts.empty()) return;
  if (document.empty()) {
    document = document_of(audit);
  } else if (audit.record->origin.is_restated) {
    document = restated_document(audit);
  }
  std::string results = result_fields(audit, parts);
  if (const std::string computed = computed_solution(parts); !trim(computed).empty()) {
    if (document.ends_with(concat('\n', notation::olive_empty_solution)))
      document.resize(document.size() - notation::olive_empty_solution.size());
    contains('\n' + document, "\nsolution:") || !chess_of(audit).claims.solution.empty()
        ? results += block_field("  ", computed)
        : document += block_field("", concat(notation::olive_computed_mark, '\n', computed));
  }
  sink(concat("---\n", document, results));
}

}  // namespace mansuba::write
