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

bool needs_escapes(std::string_view text) {
  // The loop has no early exit, to be vectorised.
  unsigned char found = 0;
  for (const unsigned char c : text)
    found |= int{c < ' '} | int{c > '~'} | int{c == '"'} | int{c == '\\'};
  return found != 0;
}

std::string escaped(std::string_view text) {
  const std::string json =
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return with_controls_escaped(std::string_view(json).substr(1, json.size() - 2));
}

void add_tour(const Audit& audit, Json& json) {
  const auto& [puzzle, par] = std::get<TourPuzzle>(audit.record->puzzle);
  const tour::Result& result = audit.tour()->result;
  json.add("board", spell_placement(placement_of(puzzle)));
  json.add("rules", puzzle.rules);
  json.add("targets", puzzle.targets);
  json.add("end", puzzle.end);
  json.add("end_beside", puzzle.end_beside);
  json.add_if("ordered", puzzle.ordered);
  json.add_if("avoid_attacked", puzzle.avoid_attacked);
  json.add("par", par);
  if (result.shortage) json.add("lower_bound", result.lower_bound);
  if (result.solution) json.add("moves", result.solution->size());
  json.add("solution", result.solution);
  json.add("count", result.count);
  if (result.count) json.add("exact_count", result.exact_count);
  json.add_if("count_overflow", result.count_overflows);
  if (result.status == Status::none) json.add("reason", result.reason);
  if (result.status == Status::none) json.add("unreachable", result.unreachable);
  if (audit.tour()->limit == 0) return;
  json.open("routes").list([&] {
    for (const std::string& route : audit.tour()->routes) json.put(split_words(route));
  });
}

void add_walk(const Audit& audit, Json& json) {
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
  json.open("paid").list([&] {
    for (const char kind : walk.paid) json.put(concat(kind));
  });
  json.add("moves", walk.steps.size());
  if (!result.tradeoffs.empty())
    json.open("tradeoffs").list([&] {
      for (const walk::Tradeoff& one : result.tradeoffs)
        json.raw(concat('[', one.toll, ',', one.moves, ']'));
    });
  json.open("path").list([&] {
    walk.for_each_cell(
        [&](walk::Cell cell) { json.put(std::array{cell.row + 1, cell.column + 1}); });
  });
}

void add_kept(const Audit& audit, Json& json) {
  const ChessAnswer* answer = audit.chess();
  const Kept kept = answer != nullptr ? kept_of(*audit.record, answer, Scope::part)
                                      : Kept{.notes = audit.record->notes};
  for (const Field& field : kept.fields) {
    if (field.shape == Field::Shape::number) json.open(field.column).raw(field.text());
    if (field.shape == Field::Shape::text) json.add(field.column, field.text());
    if (field.shape > Field::Shape::number) json.add(field.column, field.values);
  }
  if (answer != nullptr && !chess_of(audit).marks.empty()) json.add("marks", chess_of(audit).marks);
  std::set<std::string> names;
  for (const Note& note : kept.notes) {
    if (note.name == "difficulty" && parse_integer(note.text) == audit.difficulty()) continue;
    std::string name = own_name(note.name, notation::Among::our_columns);
    while (!names.insert(name).second) name += '_';
    json.open(needs_escapes(name) ? escaped(name) : name);
    note.form == Note::Form::json ? json.raw(with_controls_escaped(note.spelling))
                                  : json.put(note.text);
  }
}

void add_attempt(const Audit& audit, Json& json) {
  const Attempt& attempt = *audit.attempt;
  json.add("valid", !attempt.fault);
  json.add("moves", attempt.moves);
  json.add("excess", attempt.excess);
  if (audit.chess() != nullptr) json.add("complete", attempt.is_complete);
  json.add("message", attempt_sentence(audit));
  json.add("refutation", attempt.refutation);
}

void add_audit(const Audit& audit, Json& json) {
  constexpr std::array shortages{"time", "memory", "cancelled", "split", "men"};
  const Origin& origin = audit.record->origin;

  // First, so that sort(1) can merge shards by it. With `status` it marks the object as ours.
  json.add("record", origin.record);
  if (!origin.file.empty()) json.add("file", origin.file);
  if (!origin.id.empty()) json.add("id", origin.id);
  if (origin.line != 0) json.add("line", origin.line);
  json.add("status", audit.status);
  json.add("duplicate_of", origin.duplicate_of);
  if (audit.shortage) json.add("stopped_by", shortages[static_cast<int>(*audit.shortage)]);
  if (audit.error) json.add("error", audit.error->what());
  std::vector<std::string> warnings = origin.warnings;
  warnings.insert(warnings.end(), audit.warnings.begin(), audit.warnings.end());
  if (!warnings.empty() && audit.answer.index() != 0) json.add("warnings", warnings);
  if (audit.chess() != nullptr) add_chess(audit, json);
  if (audit.tour() != nullptr) add_tour(audit, json);
  if (audit.walk() != nullptr) add_walk(audit, json);
  json.add("claim", audit.claim);
  if (!audit.objection.empty()) json.add("objection", audit.objection);
  json.add("difficulty", audit.difficulty());
  if (audit.attempt) json.open("try").object([&] { add_attempt(audit, json); });
  add_kept(audit, json);
}

}  // namespace

void Json::put_text(std::string_view text) {
  part();
  needs_escapes(text) ? add_quoted(escaped(text)) : add_quoted(text);
}

void write_json(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  Json json(sink);
  json.object([&] { add_audit(audit, json); });
  json.end_line();
}

}  // namespace write
}  // namespace mansuba
