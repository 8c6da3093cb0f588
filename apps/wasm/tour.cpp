#include "coach/tour_game.hpp"
#include "diagram/canvas.hpp"
#include "notation/tour_epd.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/squares.hpp"
#include "tour/validate.hpp"
#include "wasm/question.hpp"

namespace mansuba::wasm {
namespace {

using audit::TourAudit;

bool takes_targets(const tour::RuleSet& rules) {
  return !rules.changing || rules.changing->takes_targets;
}

/// The page keeps what the chosen rules have no use for, as other rules may. It is left out here.
tour::Puzzle tour_in(const Json& fields) {
  tour::Puzzle puzzle = tour::puzzle_on(placement_in(fields));
  puzzle.rules = text_in(fields, "rules");
  const tour::RuleSet& rules = tour::rule_set(puzzle.rules);
  for (const Json& name : takes_targets(rules) ? fields.at("targets") : Json::array())
    puzzle.targets.push_back(notation::parse_square(name.get<std::string>()));
  if (rules.changing) return puzzle;
  const auto square_in = [&fields](const char* field) {
    const std::string name = text_in(fields, field);
    return name.empty() ? std::nullopt : std::optional(notation::parse_square(name));
  };
  puzzle.end = square_in("end");
  puzzle.end_beside = square_in("endBeside");
  puzzle.ordered = flag_in(fields, "ordered") && !puzzle.targets.empty();
  puzzle.avoid_attacked = flag_in(fields, "avoidAttacked");
  return puzzle;
}

std::string tour_text(const tour::Puzzle& puzzle, const Json& fields) {
  return concat(notation::to_epd_fields(puzzle),
                notation::spell_operations(notation::operations_of(puzzle)),
                last_operations(fields));
}

void inspect_tour(const Json& fields, Inspection& inspection) {
  for (const tour::RuleSet* rules : tour::rule_sets())
    inspection.offer("rules", rules->name, label_of(*rules));
  const tour::Puzzle puzzle = tour_in(fields);
  const tour::RuleSet& rules = tour::rule_set(puzzle.rules);
  inspection.text = tour_text(puzzle, fields);
  inspection.task = concat("White is to ", rules.task, '.');
  if (!takes_targets(rules)) inspection.refused.push_back("target");
  for (const char* control : {"end", "endBeside", "ordered", "avoidAttacked"}) {
    if (rules.changing) inspection.refused.push_back(control);
  }
  inspection.check("board", [&] {
    tour::validate(puzzle);
    inspection.task = report::tour_task_sentence(puzzle);
  });
  if (const auto warning = tour::warning_for(puzzle))
    inspection.notes.push_back(sentence_of(*warning));
}

Json route_json(const tour::Route& route, int ranks) {
  return array_of(route, [ranks](const tour::Move& move) { return move_json(move, ranks); });
}

coach::TourGame tour_after(const tour::Puzzle& puzzle, const Json& line, std::size_t moves) {
  tour::validate(puzzle);
  coach::TourGame game(puzzle);
  for (std::size_t i = 0; i < moves; ++i) game.play(move_in(line[i], puzzle.ranks));
  return game;
}

void draw_route(const tour::Puzzle& puzzle, const Request& request, diagram::BoardScene& scene,
                Json& view) {
  const std::size_t step = request.step().value_or(0);
  coach::TourGame game = tour_after(puzzle, request.line(), 0);
  for (const Json& json : request.line()) {
    const tour::Move move = move_in(json, puzzle.ranks);
    const std::size_t number = view["labels"].size() + 1;
    const coach::TourGame before = game;
    game.play(move);
    view["labels"].push_back(concat(number, '.', before.san(move)));
    if (number == step) {
      scene = diagram::scene_of(game.rest());
      view["caption"] = step_caption(step, request.line().size());
    }
    if (number == step || !request.step())
      scene.arrows.push_back({move.from, move.to, static_cast<int>(number)});
  }
  if (request.is_playing())
    view["moves"] =
        route_json(tour_after(puzzle, request.line(), step).possible_moves(), puzzle.ranks);
}

Json draw_tour(const Request& request) {
  const tour::Puzzle puzzle = tour_in(request.puzzle());
  diagram::BoardScene scene = diagram::scene_of(puzzle);
  Json view;
  if (!request.line().empty() || request.is_playing()) draw_route(puzzle, request, scene, view);
  scene.is_turned = flag_in(request.puzzle(), "flipped");
  view["svg"] = draw(scene, text_in(request.puzzle(), "title"));
  view["rows"] = rows_of(scene.placement);
  view["targets"] = array_of(scene.marks.targets, board::name_of);
  view["margin"] = diagram::margin_for(puzzle.files, puzzle.ranks) / diagram::cell_size;
  return view;
}

TourAudit examine_tour(const Json& fields, const audit::TourRequest& request,
                       const Budget& budget) {
  return audit::examine(read_own_text<input::TourTask>(tour_text(tour_in(fields), fields)), request,
                        budget);
}

void send_route(const Request& request, Answer answer, const std::optional<tour::Route>& route) {
  const auto ranks = static_cast<int>(request.puzzle().at("rows").size());
  if (route && !route->empty())
    answer.add_group("", Json::array({choice("", route_json(*route, ranks))}));
  answer.send(request);
}

void solve_tour(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return concat("No route is shorter than ", count_of(bound, "move"), '.');
  };
  std::optional<tour::Route> shown;
  const auto watch = [&](const tour::Result& so_far) {
    if (!so_far.solution || std::exchange(shown, so_far.solution) == so_far.solution) return;
    const std::string length = count_of(so_far.solution->size(), "move");
    send_route(request,
               {"Undecided", Tone::undecided, concat("The best route found has ", length, '.')},
               shown);
  };
  const TourAudit audit = examine_tour(
      request.puzzle(), {.options = {flag_in(request.puzzle(), "count")}, .watch = watch},
      request.narrated(proved));
  Answer answer{"Undecided", Tone::undecided, report::tour_summary(audit)};
  if (audit.result.status == Status::none) answer = {"No solution", Tone::bad, answer.summary};
  if (audit.length()) answer = {count_of(*audit.length(), "move"), Tone::good, answer.summary};
  if (audit.task.par) answer.summary += ' ' + report::par_sentence(audit);
  if (audit.claim && audit.claim != audit::Verdict::confirmed)
    answer = {answer.verdict + ", not as stated", Tone::bad, answer.summary};
  send_route(request, answer, audit.result.solution);
}

Json brief_tour(const Request& request) {
  const TourAudit audit = examine_tour(request.puzzle(), {}, request.budget);
  if (coach::decided(audit.result).status != Status::solved || audit.length() == 0) return nullptr;
  return brief_json(report::exercise({}, audit).task, audit.length().value());
}

Json follow_tour(const Request& request) {
  const tour::Puzzle puzzle = tour_in(request.puzzle());
  const auto rest =
      tour_after(puzzle, request.line(), request.line().size()).best_play(request.budget);
  return route_json(rest.value_or(tour::Route{}), puzzle.ranks);
}

Json judge_tour(const Request& request) {
  const tour::Puzzle puzzle = tour_in(request.puzzle());
  const coach::Ruling<tour::Move> ruling =
      tour_after(puzzle, request.line(), request.line().size())
          .judge(move_in(request.json.at("move"), puzzle.ranks),
                 request.json.at("length").get<std::size_t>(), request.budget);
  return ruling_json(ruling.outcome, ruling.reason);
}

void tour_exercises(const Json& fields, const Budget& budget, const AddExercise& add) {
  const TourAudit audit = examine_tour(fields, {.options = {.count = true}}, budget);
  if (audit.length()) add(report::exercise({.id = text_in(fields, "title")}, audit));
}

}  // namespace

Json fields_of(const input::TourTask& task) {
  const tour::Puzzle& puzzle = task.puzzle;
  tour::rule_set(puzzle.rules);
  Json fields;
  fields["question"] = "tour";
  fields["rows"] = rows_of(placement_of(puzzle));
  fields["rules"] = puzzle.rules;
  fields["targets"] = array_of(puzzle.targets, board::name_of);
  fields["end"] = puzzle.end ? name_of(*puzzle.end) : "";
  fields["endBeside"] = puzzle.end_beside ? name_of(*puzzle.end_beside) : "";
  fields["ordered"] = puzzle.ordered;
  fields["avoidAttacked"] = puzzle.avoid_attacked;
  fields["claims"] = task.par ? concat("par ", *task.par, ';') : "";
  return fields;
}

const Question tour_question{"tour",     inspect_tour, draw_tour,  solve_tour,
                             brief_tour, follow_tour,  judge_tour, tour_exercises};

}  // namespace mansuba::wasm
