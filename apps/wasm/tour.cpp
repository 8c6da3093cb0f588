#include "mansuba/tour_notation.hpp"
#include "wasm/request.hpp"

namespace mansuba::wasm {
namespace {

std::string square_text(tour::Square square) { return name_of(square); }

/// The page keeps what the chosen rules have no use for, as other rules may. It is left out here.
tour::Puzzle tour_in(const Json& fields) {
  const tour::Placement board = placement_in(fields);
  tour::Puzzle puzzle{board.files, board.ranks, board.men, text_in(fields, "rules")};
  const tour::Rules rules = tour::rules_named(puzzle.rules);
  for (const Json& name : rules.takes_targets ? fields.at("targets") : Json::array())
    puzzle.targets.push_back(tour::parse_square(name.get<std::string>()));
  if (rules.changes_board) return puzzle;
  const auto square_in = [&fields](const char* field) {
    const std::string name = text_in(fields, field);
    return name.empty() ? std::nullopt : std::optional(tour::parse_square(name));
  };
  puzzle.end = square_in("end");
  puzzle.end_beside = square_in("endBeside");
  puzzle.ordered = flag_in(fields, "ordered") && !puzzle.targets.empty();
  puzzle.avoid_attacked = flag_in(fields, "avoidAttacked");
  return puzzle;
}

std::string tour_text(const tour::Puzzle& puzzle, const Json& fields) {
  return to_epd(Record{.puzzle = TourPuzzle{puzzle}}) + last_operations(fields);
}

void inspect_tour(const Json& fields, Inspection& inspection) {
  for (const tour::Rules& rules : tour::all_rules())
    inspection.offer("rules", rules.name, label_of(rules));
  const tour::Puzzle puzzle = tour_in(fields);
  const tour::Rules rules = tour::rules_named(puzzle.rules);
  inspection.text = tour_text(puzzle, fields);
  inspection.task = concat("White is to ", rules.task, '.');
  if (!rules.takes_targets) inspection.refused.push_back("target");
  for (const char* control : {"end", "endBeside", "ordered", "avoidAttacked"}) {
    if (rules.changes_board) inspection.refused.push_back(control);
  }
  inspection.check("board", [&] {
    tour::validate(puzzle);
    inspection.task = task_sentence(puzzle) + legend_sentence(placement_of(puzzle));
  });
  if (const auto warning = tour::warning_for(puzzle))
    inspection.notes.push_back(sentence_of(*warning));
}

Json route_json(const tour::Route& route, int ranks) {
  return array_of(route, [ranks](const tour::Move& move) { return move_json(move, ranks); });
}

coach::TourGame tour_after(const tour::Puzzle& puzzle, const Json& line, std::size_t moves) {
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
  scene.legend.clear();
  view["svg"] = draw(scene, text_in(request.puzzle(), "title"));
  view["rows"] = rows_of(scene.placement);
  view["targets"] = array_of(scene.marks.targets, square_text);
  view["margin"] = diagram::margin_in_cells(puzzle.files, puzzle.ranks);
  return view;
}

std::pair<Record, Question> ask_tour(const Json& fields) {
  return {read_own_text(tour_text(tour_in(fields), fields), Subject::tour),
          {.tour = {.count = flag_in(fields, "count")}}};
}

void solve_tour(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return concat("No route is shorter than ", count_of(bound, "move"), '.');
  };
  const auto line_of = [&request](const tour::Result& result) {
    return route_json(result.solution.value_or(tour::Route{}),
                      static_cast<int>(request.puzzle().at("rows").size()));
  };
  auto posed = ask_tour(request.puzzle());
  posed.second.tour.watch = [&, shown = std::optional<tour::Route>()](auto& so_far) mutable {
    if (!so_far.solution || std::exchange(shown, so_far.solution) == so_far.solution) return;
    const std::string best =
        concat("The best route found has ", count_of(shown->size(), "move"), '.');
    Answer{"Undecided", Tone::undecided, best, false, line_of(so_far)}.send(request);
  };
  request.examine(std::move(posed), proved, [&](const Audit& audit) {
    send_route(request, audit, count_of(audit.length.value_or(0), "move"),
               line_of(audit.tour()->result));
  });
}

Json follow_tour(const Request& request) {
  const tour::Puzzle puzzle = tour_in(request.puzzle());
  const auto rest =
      tour_after(puzzle, request.line(), request.line().size()).best_play(request.budget());
  return route_json(rest.value_or(tour::Route{}), puzzle.ranks);
}

Json judge_tour(const Request& request) {
  const tour::Puzzle puzzle = tour_in(request.puzzle());
  const coach::Ruling<tour::Move> ruling =
      tour_after(puzzle, request.line(), request.line().size())
          .judge(move_in(request.json.at("move"), puzzle.ranks),
                 request.json.at("length").get<std::size_t>(), request.budget());
  return ruling_json(ruling.outcome, ruling.reason);
}

}  // namespace

Json fields_of(const TourPuzzle& tour) {
  const tour::Puzzle& puzzle = tour.puzzle;
  tour::rules_named(puzzle.rules);
  Json fields;
  fields["question"] = "tour";
  fields["rows"] = rows_of(placement_of(puzzle));
  fields["rules"] = puzzle.rules;
  fields["targets"] = array_of(puzzle.targets, square_text);
  fields["end"] = puzzle.end ? name_of(*puzzle.end) : "";
  fields["endBeside"] = puzzle.end_beside ? name_of(*puzzle.end_beside) : "";
  fields["ordered"] = puzzle.ordered;
  fields["avoidAttacked"] = puzzle.avoid_attacked;
  fields["claims"] = tour.par ? concat("par ", *tour.par, ';') : "";
  return fields;
}

const Kind tour_kind{"tour",      inspect_tour, draw_tour, solve_tour,
                     follow_tour, judge_tour,   ask_tour};

}  // namespace mansuba::wasm
