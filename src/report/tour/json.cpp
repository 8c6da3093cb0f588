#include "report/json.hpp"

#include "notation/fen.hpp"
#include "report/report.hpp"
#include "tour/squares.hpp"

namespace mansuba::report {
namespace {

/// The moves are in UCI form, which needs no escapes.
void write_routes(const std::deque<std::string>& routes, const Sink& sink) {
  sink("[");
  std::string_view separator;
  for (const std::string& route : routes) {
    std::string text(std::exchange(separator, ","));
    text += route.empty() ? "[" : "[\"";
    for (const char& c : route) text += c == ' ' ? "\",\"" : std::string_view(&c, 1);
    sink(text + (route.empty() ? "]" : "\"]"));
  }
  sink("]");
}

}  // namespace

void tour_json(const input::Origin& origin, const audit::TourAudit& audit, const Style& /*style*/,
               const Sink& sink) {
  const auto name = [](const auto& square_or_move) { return name_of(square_or_move); };
  const tour::Result& result = audit.result;
  Json json = start_json(origin, result.status, result.shortage);
  const tour::Puzzle& puzzle = audit.task.puzzle;
  json["board"] = notation::spell_placement(placement_of(puzzle));
  json["rules"] = puzzle.rules;
  json["targets"] = array_of(puzzle.targets, name);
  if (puzzle.end) json["end"] = name_of(*puzzle.end);
  if (puzzle.end_beside) json["end_beside"] = name_of(*puzzle.end_beside);
  if (puzzle.ordered) json["ordered"] = true;
  if (puzzle.avoid_attacked) json["avoid_attacked"] = true;
  if (result.shortage) json["lower_bound"] = result.lower_bound;
  if (result.solution) {
    json["moves"] = result.solution->size();
    json["solution"] = array_of(*result.solution, name);
  }
  if (const auto difficulty = audit.difficulty()) json["difficulty"] = *difficulty;
  if (result.count) json["count"] = *result.count;
  if (result.count) json["exact_count"] = result.exact_count;
  if (result.count_overflows) json["count_overflow"] = true;
  if (result.status == Status::none) {
    json["reason"] = result.reason;
    json["unreachable"] = array_of(result.unreachable, name);
  }
  if (audit.claim) json["claim"] = name_of(*audit.claim);
  if (audit.attempt) {
    json["try"] = {{"valid", !audit.attempt->fault},
                   {"moves", audit.attempt->route.size()},
                   {"excess", audit.excess()},
                   {"message", attempt_sentence(audit)}};
  }
  if (audit.options.list == 0) return sink(dump(json));
  dump_with(json, {{"routes", [&] { write_routes(audit.routes, sink); }}}, sink);
}

extern constexpr Output<audit::TourAudit> tour_json_output = json_output(tour_json);

}  // namespace mansuba::report
