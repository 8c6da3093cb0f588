#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "mansuba/notation.hpp"
#include "mansuba/tour_notation.hpp"
#include "write/fields.hpp"
#include "write/json_text.hpp"

namespace mansuba {
namespace {

// The library escapes only ASCII's controls. The others can stand nowhere but in a string.
std::string with_controls_escaped(std::string_view json) {
  return replace_controls(
      json, [](char32_t code) { return fmt::format("\\u{:04x}", std::uint32_t{code}); });
}

}  // namespace

std::string json_line(std::string_view json) { return with_controls_escaped(json) + '\n'; }

namespace write {
namespace {

std::string square_text(tour::Square square) { return name_of(square); }

void add_tour(const Audit& audit, JsonObject& json) {
  const auto& [puzzle, par] = std::get<TourPuzzle>(audit.record->puzzle);
  const tour::Result& result = audit.tour()->result;
  json.add("board", spell_placement(placement_of(puzzle)));
  json.add("rules", puzzle.rules);
  json.add_list("targets", puzzle.targets, square_text);
  if (puzzle.end) json.add("end", name_of(*puzzle.end));
  if (puzzle.end_beside) json.add("end_beside", name_of(*puzzle.end_beside));
  json.add_if("ordered", puzzle.ordered);
  json.add_if("avoid_attacked", puzzle.avoid_attacked);
  json.add("par", par);
  if (result.shortage) json.add("lower_bound", result.lower_bound);
  if (result.solution) json.add("moves", result.solution->size());
  if (result.solution) json.add_list("solution", *result.solution, tour::to_uci);
  json.add("count", result.count);
  if (result.count) json.add("exact_count", result.exact_count);
  json.add_if("count_overflow", result.count_overflows);
  if (result.status == Status::none) json.add("reason", result.reason);
  if (result.status == Status::none) json.add_list("unreachable", result.unreachable, square_text);
  if (audit.tour()->limit == 0) return;
  const Sink& sink = json.open("routes");
  std::string_view separator = "[";
  for (const std::string& route : audit.tour()->routes)
    sink(concat(std::exchange(separator, ","), route.empty() ? "[" : "[\"",
                replaced(route, " ", "\",\""), route.empty() ? "]" : "\"]"));
  sink(separator == "[" ? "[]" : "]");
}

void add_walk(const Audit& audit, JsonObject& json) {
  const WalkAnswer& answer = *audit.walk();
  const walk::Result& result = answer.result;
  if (result.shortage) json.add("lower_bound", result.lower_bound);
  if (answer.is_walled_in || answer.enough_lives)
    json.add("reason", answer.is_walled_in ? "walls" : "lives");
  json.add(answer.are_fewest_lives ? "lives_needed" : "lives_enough", answer.enough_lives);
  if (!result.walk) return;
  const walk::Walk& walk = *result.walk;
  json.add("toll", walk.toll);
  if (const auto lives = std::get<WalkPuzzle>(audit.record->puzzle).rules.lives)
    json.add("lives", *lives - walk.toll);
  json.add_list("paid", walk.paid, [](char kind) { return concat(kind); });
  json.add("moves", walk.steps.size());
  const auto pair = [](const walk::Tradeoff& one) {
    return concat('[', one.toll, ',', one.moves, ']');
  };
  if (!result.tradeoffs.empty())
    json.open("tradeoffs")('[' + join(result.tradeoffs, ",", pair) + ']');
  const Sink& sink = json.open("path");
  char separator = '[';
  walk.for_each_cell([&](walk::Cell cell) {
    sink(fmt::format("{}[{},{}]", std::exchange(separator, ','), cell.row + 1, cell.column + 1));
  });
  sink("]");
}

void add_kept(const Audit& audit, JsonObject& json) {
  const ChessAnswer* answer = audit.chess();
  const Kept kept = answer != nullptr ? kept_of(*audit.record, answer, Scope::part)
                                      : Kept{.notes = audit.record->notes};
  for (const Field& field : kept.fields) {
    if (field.shape == Field::Shape::number) json.open(field.column)(field.text());
    if (field.shape == Field::Shape::text) json.add(field.column, field.text());
    if (field.shape > Field::Shape::number) json.add_list(field.column, field.values);
  }
  if (answer != nullptr && !chess_of(audit).marks.empty()) json.add("marks", chess_of(audit).marks);
  std::set<std::string> names;
  for (const Note& note : kept.notes) {
    if (note.name == "difficulty" && parse_integer(note.text) == audit.difficulty()) continue;
    std::string name = json_string(own_name(note.name, notation::Among::our_columns));
    for (name = name.substr(1, name.size() - 2); !names.insert(name).second;) name += '_';
    json.open(name)(note.form == Note::Form::json ? with_controls_escaped(note.spelling)
                                                  : json_string(note.text));
  }
}

void add_attempt(const Audit& audit, const Sink& sink) {
  const Attempt& attempt = *audit.attempt;
  JsonObject json(sink);
  json.add("valid", !attempt.fault);
  json.add("moves", attempt.moves);
  json.add("excess", attempt.excess);
  if (audit.chess() != nullptr) json.add("complete", attempt.is_complete);
  json.add("message", attempt_sentence(audit));
  if (attempt.refutation) json.add("refutation", to_uci(*attempt.refutation));
  json.close();
}

}  // namespace

std::string json_string(std::string_view text) {
  // The loop has no early exit, to be vectorised.
  int needs_escape = 0;
  for (const unsigned char c : text)
    needs_escape |= int{c < ' '} | int{c > '~'} | int{c == '"'} | int{c == '\\'};
  if (needs_escape == 0) {
    std::string quoted(text.size() + 2, '"');
    text.copy(quoted.data() + 1, text.size());
    return quoted;
  }
  return with_controls_escaped(
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void write_json(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  constexpr std::array shortages{"time", "memory", "cancelled"};
  const Origin& origin = audit.record->origin;
  JsonObject json(sink);
  // First, so that sort(1) can merge shards by it. With `status` it marks the object as ours.
  json.add("record", origin.record);
  if (!origin.file.empty()) json.add("file", origin.file);
  if (!origin.id.empty()) json.add("id", origin.id);
  if (origin.line != 0) json.add("line", origin.line);
  json.add("status", audit.status);
  if (audit.shortage) json.add("stopped_by", shortages[static_cast<int>(*audit.shortage)]);
  if (audit.error) json.add("error", audit.error->what());
  std::vector<std::string> warnings = origin.warnings;
  warnings.insert(warnings.end(), audit.warnings.begin(), audit.warnings.end());
  if (!warnings.empty() && audit.answer.index() != 0) json.add_list("warnings", warnings);
  if (audit.chess() != nullptr) add_chess(audit, json, sink);
  if (audit.tour() != nullptr) add_tour(audit, json);
  if (audit.walk() != nullptr) add_walk(audit, json);
  json.add("claim", audit.claim);
  if (!audit.objection.empty()) json.add("objection", audit.objection);
  json.add("difficulty", audit.difficulty());
  if (audit.attempt) add_attempt(audit, json.open("try"));
  add_kept(audit, json);
  json.close();
  sink("\n");
}

}  // namespace write
}  // namespace mansuba
