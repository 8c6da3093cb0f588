#include "write/fields.hpp"

#include <algorithm>

#include "notation/solution_text.hpp"

namespace mansuba::write {
namespace {

using notation::Operation;
using Shape = Field::Shape;

template <class Number>
std::vector<std::string> number(const std::optional<Number>& value) {
  return value ? std::vector{concat(*value)} : std::vector<std::string>{};
}

std::vector<std::string> text(const std::string& value) {
  return value.empty() ? std::vector<std::string>{} : std::vector{value};
}

/// The moves of a solution that is nothing but one line of them, as `pv` has them.
std::vector<std::string> plain_line(const std::string& solution, bool is_movetext, bool is_fairy,
                                    const ChessAnswer* answer) {
  std::vector<std::string> words;
  if (answer != nullptr && answer->stated) {
    for (const Variation* last = &*answer->stated;
         last->annotation.empty() && last->next.size() <= 1; last = last->next.data()) {
      if (last->next.empty()) return words;
      if (!words.empty() && last->step.mover == last->next.front().step.mover) break;
      words.push_back(spell(last->next.front().step));
    }
    return {};
  }
  const auto written = read_solution(
      solution, is_movetext ? notation::Dialect::pgn : notation::Dialect::printed, is_fairy);
  for (const notation::WrittenTurn& turn : written.turns) {
    if (!turn.annotation.empty() || turn.is_aside || turn.ply != &turn - written.turns.data() - 1)
      return {};
  }
  return written.is_one_line && !written.has_prose ? written.main_line() : words;
}

void keep_solution(const ChessPuzzle& puzzle, const ChessAnswer* answer, Scope scope, Kept& kept) {
  const Claims& claims = puzzle.claims;
  const bool is_rejected = answer != nullptr && answer->rejects_solution;
  const bool is_shown =
      scope == Scope::game && answer->stated && (!claims.movetext.empty() || !is_rejected);
  const bool has_movetext = claims.movetext.size() > 3 && claims.movetext != "1/2-1/2" && !is_shown;
  const bool uses_movetext = has_movetext && claims.solution.empty() && claims.is_movetext_a_claim;
  if (has_movetext && !uses_movetext) kept.notes.push_back({"movetext", claims.movetext});
  const std::string& solution = uses_movetext ? claims.movetext : claims.solution;
  if (solution.empty() || (is_shown && claims.movetext.empty())) return;
  if (is_rejected) return kept.notes.push_back({"rejected", solution});
  if (scope != Scope::record && answer->parts > 1)
    return kept.notes.push_back({"all_parts", solution});
  const bool has_own_tree = uses_movetext || claims.movetext.empty();
  std::vector<std::string> line = plain_line(solution, uses_movetext, is_fairy(puzzle.problem),
                                             has_own_tree ? answer : nullptr);
  kept.fields.push_back(line.empty() || scope != Scope::record
                            ? Field{"solution",
                                    "Solution",
                                    "stated_solution",
                                    Shape::text,
                                    {line.empty() ? solution : join(line, " ")}}
                            : Field{"pv", "", "", Shape::words, std::move(line)});
}

std::vector<std::string> counts_of(const Claims& claims, const ChessAnswer* answer, Scope scope) {
  if (answer != nullptr && (scope != Scope::record || answer->parts == 1))
    return number(answer->intended);
  std::vector<std::string> words = number(claims.count);
  for (const auto& [letter, count] : claims.twin_counts)
    words.push_back(concat(letter, ") ", count));
  return words;
}

}  // namespace

bool Kept::has(std::string_view opcode) const {
  return std::any_of(fields.begin(), fields.end(),
                     [opcode](const Field& field) { return field.opcode == opcode; });
}

Kept kept_of(const Record& record, const ChessAnswer* answer, Scope scope) {
  const auto& puzzle = std::get<ChessPuzzle>(record.puzzle);
  const Claims& claims = puzzle.claims;
  Kept kept{.notes = record.notes};
  const auto add = [&kept](Field field) {
    if (!field.values.empty()) kept.fields.push_back(std::move(field));
  };
  const bool is_first = answer == nullptr || scope == Scope::record || answer->index == 0;
  const bool is_alone = answer != nullptr && (scope != Scope::record || answer->parts == 1);
  // The keys that are found stand for those that were stated, if they are as many.
  const bool are_shown = is_alone && scope == Scope::game &&
                         answer->keys.size() == claims.keys.size() && !answer->shown().shortage;
  if (is_first && !are_shown && !(is_alone && answer->rejects_keys))
    add({"bm", "StatedKeys", "stated_keys", Shape::words, claims.keys});
  if (is_first && !(is_alone && answer->rejects_avoided))
    add({"am", "Am", "am", Shape::words, claims.avoided});
  keep_solution(puzzle, is_alone ? answer : nullptr, scope, kept);
  add({"solutions", "Solutions", "intended_solutions", Shape::number,
       counts_of(claims, answer, scope)});
  add({"within", "Within", "within", Shape::number, number(puzzle.within)});
  add({"options", "Options", "options", Shape::text, text(puzzle.options.words)});
  add({"author", "Author", "authors", Shape::texts, record.authors});
  add({"source", "Source", "source", Shape::text, record.sources});
  add({"rating", "Rating", "rating", Shape::number, number(record.rating)});
  if (!record.themes.empty()) {
    const std::vector<std::string_view> themes = split_words(record.themes);
    add({"themes", "Themes", "themes", Shape::words, {themes.begin(), themes.end()}});
  }
  return kept;
}

bool has_known_men(const Record& record) {
  const auto* puzzle = std::get_if<ChessPuzzle>(&record.puzzle);
  return puzzle != nullptr && puzzle->problem.unknown_men.empty() &&
         puzzle->problem.diagram.men != Setup().men;
}

WrittenDiagram written_diagram(const problem::Problem& composed, const ChessAnswer* tested) {
  Setup setup = composed.diagram;
  const bool has_rights = setup.castling != std::array<bool, 4>{} || setup.en_passant ||
                          composed.leaves_en_passant_open;
  setup.castling = {};
  setup.en_passant.reset();
  const bool is_ruled = tested != nullptr && tested->parts == 1 && !tested->options.shortest;
  bool is_open = false;
  for (problem::Part& part : is_ruled     ? std::vector{tested->part}
                             : has_rights ? parts_of(composed)
                                          : std::vector<problem::Part>{}) {
    const Setup allowed = part.position ? part.position->setup() : part.setup;
    for (std::size_t right = 0; right < 4; ++right)
      setup.castling[right] |= allowed.castling[right];
    if (allowed.en_passant) setup.en_passant = allowed.en_passant;
    const bool may_change = composed.leaves_castling_open || composed.leaves_en_passant_open;
    is_open |= may_change && !is_ruled && !apply_conventions(composed, part).conventions.empty();
  }
  return {setup, is_open};
}

Verdicts soundness_in(Verdicts verdicts) {
  const Verdicts faults =
      verdicts & set_of(Verdict::invalid, Verdict::undecided, Verdict::several_solutions,
                        Verdict::cooked, Verdict::short_solution, Verdict::unsolvable,
                        Verdict::illegal);
  return faults != 0 ? faults : verdicts & set_of(Verdict::sound);
}

Verdicts claim_in(Verdicts verdicts) {
  const Verdicts faults = verdicts & claim_verdicts & ~set_of(Verdict::confirmed);
  return faults != 0 ? faults & ~(faults - 1) : verdicts & claim_verdicts;
}

std::string own_name(const std::string& name, notation::Among among) {
  const notation::Meaning meaning = meaning_of(name, among);
  const bool is_free =
      (meaning == notation::Meaning::none || meaning == notation::Meaning::title) &&
      !is_same_ignoring_case(name, "notes");
  return is_free ? name : "own_" + name;
}

void add_comment(std::vector<Operation>& operations, char number, std::string text) {
  const auto at = [&operations](char digit) {
    return std::find_if(operations.begin(), operations.end(), [digit](const Operation& operation) {
      return is_same_ignoring_case(operation.opcode, concat('c', digit));
    });
  };
  if (const auto taken = at(number); taken != operations.end()) {
    std::string other = join(std::exchange(taken->operands, {std::move(text)}), " ");
    while (number < '9' && at(number) != operations.end()) ++number;
    text = std::move(other);
  }
  const auto last = at(number);
  last == operations.end() ? operations.push_back({concat('c', number), {std::move(text)}})
                           : last->operands.push_back("; " + text);
}

std::vector<Operation> operations_of(const std::vector<Note>& notes) {
  std::vector<Operation> operations;
  std::vector<std::string> remarks;
  for (const Note& note : notes) {
    const bool is_epd = note.form == Note::Form::epd;
    const std::string name =
        own_name(is_epd ? note.name : replaced(note.name, " ", "_"), notation::Among::tags);
    const std::string& value = note.text.empty() && !is_epd ? note.spelling : note.text;
    const bool is_repeat =
        std::any_of(operations.begin(), operations.end(),
                    [&name](const Operation& other) { return other.opcode == name; });
    if (!notation::is_valid_opcode(name) || is_repeat) {
      remarks.emplace_back(
          trim(concat(notation::is_comment_opcode(name) ? "" : note.name, ' ', value)));
    } else if (std::vector<std::string> ignored; is_epd && !notation::is_comment_opcode(name)) {
      operations.push_back(
          notation::parse_operations(concat("x ", note.spelling), ignored).front());
      operations.back().opcode = name;
    } else {
      operations.push_back({name, {value}, !parse_integer(value)});
    }
  }
  for (std::string& remark : remarks) {
    char number = '0';
    while (number < '9' && std::any_of(
                               operations.begin(), operations.end(),
                               [number](const Operation& other) {
                                 return is_same_ignoring_case(other.opcode, concat('c', number));
                               }))
      ++number;
    add_comment(operations, number, std::move(remark));
  }
  return operations;
}

std::optional<int> stated_length(const Audit& audit) {
  const ChessPuzzle& puzzle = chess_of(audit);
  if (puzzle.claims.fewest_moves) return std::nullopt;
  return puzzle.stated_mate() > 0 ? mate_length(audit.chess()->part.stipulation.plies)
                                  : puzzle.stated_mate();
}

std::optional<int> exact_length(const Audit& audit) {
  const ChessAnswer& answer = *audit.chess();
  if (answer.shown().count == 0 || answer.shown().plies == 0 || audit.shortage ||
      !answer.is_shortest())
    return std::nullopt;
  return (answer.is_mated() ? -1 : 1) * mate_length(answer.shown().plies);
}

}  // namespace mansuba::write
