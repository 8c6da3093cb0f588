#include "wasm/request.hpp"

namespace mansuba::wasm {
namespace {

using coach::Step;

/// Each kind that is on the grid or has a toll gets a field.
void read_tolls(const Json& puzzle, WalkPuzzle& posed, Inspection& inspection) {
  const Json& tolls = puzzle.at("tolls");
  const std::string on_grid = posed.grid.symbols();
  for (const char kind : std::string_view("ABCDEFGHIJLMNOPRSTUVWXYZ0123456789")) {
    const std::string name = concat(kind);
    if (!contains(on_grid, kind) && !tolls.contains(name)) {
      inspection.offer("spareKinds", name, name);
      continue;
    }
    inspection.offer("kinds", name, name);
    if (contains(on_grid, kind)) inspection.refused.push_back("remove-" + name);
    inspection.check("toll-" + name, [&] {
      const std::string toll = tolls.value(name, "");
      if (trim(toll).empty()) throw InputError(concat("give ", kind, " a toll"));
      posed.rules.tolls[kind] = number_in(toll, "the toll of " + name, 0, walk::max_toll);
    });
  }
}

WalkPuzzle pose_walk(const Json& puzzle, Inspection& inspection) {
  WalkPuzzle posed{{}, {{}, std::nullopt, flag_in(puzzle, "diagonal")}};
  for (const Json& row : puzzle.at("rows")) posed.grid.add_row(row.get_ref<const std::string&>());
  inspection.check("board", [&] {
    const std::string symbols = posed.grid.symbols();
    if (!contains(symbols, 'K')) throw InputError("the grid needs a start: place a king");
    if (!contains(symbols, 'Q')) throw InputError("the grid needs a goal: place a queen");
  });
  read_tolls(puzzle, posed, inspection);
  inspection.check("lives", [&] {
    if (const std::string lives = text_in(puzzle, "lives"); !trim(lives).empty())
      posed.rules.lives = number_in(lives, "the lives", 1, 64 * walk::max_toll);
  });
  return posed;
}

void inspect_walk(const Json& puzzle, Inspection& inspection) {
  const WalkPuzzle posed = pose_walk(puzzle, inspection);
  inspection.text =
      join(puzzle.at("rows"), "\n", [](const Json& row) { return row.get<std::string>(); });
  inspection.task = "Lead a king to a queen for the least toll. Each kind of cell is paid once.";
  inspection.refused.push_back("flip");
  if (is_drawn_in_blocks(posed.grid))
    inspection.notes.push_back("A grid this large is drawn in blocks. Edit it as text.");
}

Json steps_json(const std::vector<Step>& steps) {
  return array_of(steps, [](const Step& step) {
    return Json(std::vector{step.from.row, step.from.column, step.to.row, step.to.column});
  });
}

Step step_in(const Json& move) {
  return {{move.at(0).get<int>(), move.at(1).get<int>()},
          {move.at(2).get<int>(), move.at(3).get<int>()}};
}

coach::WalkGame walk_after(const WalkPuzzle& posed, const Json& line, std::size_t steps) {
  coach::WalkGame game(posed.grid, posed.rules);
  for (std::size_t i = 0; i < steps; ++i) game.play(step_in(line[i]));
  return game;
}

Json draw_walk(const Request& request) {
  Inspection ignored;
  const WalkPuzzle posed = pose_walk(request.puzzle(), ignored);
  const std::size_t steps = request.line().size();
  const coach::WalkGame game = walk_after(posed, request.line(), request.step().value_or(steps));
  Json view;
  view["svg"] = diagram::draw(posed.grid, game.so_far(), text_in(request.puzzle(), "title"));
  view["rows"] = request.puzzle().at("rows");
  if (!is_drawn_in_blocks(posed.grid))
    view["margin"] = diagram::margin_in_cells(posed.grid.columns(), posed.grid.rows());
  if (const auto& walk = game.so_far(); walk && request.step())
    view["caption"] = concat(
        request.is_playing() ? count_of(steps, "step") : step_caption(walk->steps.size(), steps),
        ", toll ", walk->toll, " so far");
  if (request.is_playing()) view["moves"] = steps_json(game.possible_moves());
  return view;
}

std::pair<Record, Question> ask_walk(const Json& puzzle) {
  return {{{text_in(puzzle, "title")}, checked(puzzle, pose_walk)}, {}};
}

Json walk_json(const std::optional<walk::Walk>& walk) {
  return walk ? steps_json(coach::steps_of(*walk)) : Json::array();
}

void solve_walk(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return concat("No walk pays less than ", bound, '.');
  };
  auto posed = ask_walk(request.puzzle());
  posed.second.walk.watch = [&, shown = std::int64_t{-1}](const walk::Result& so_far) mutable {
    if (!so_far.walk || std::exchange(shown, so_far.walk->toll) == so_far.walk->toll) return;
    const std::string best = concat("The best walk found pays ", shown, '.');
    Answer{"Undecided", Tone::undecided, best, false, walk_json(so_far.walk)}.send(request);
  };
  request.examine(std::move(posed), proved, [&request](const Audit& audit) {
    const std::optional<walk::Walk>& walk = audit.walk()->result.walk;
    send_route(request, audit, concat("Toll ", walk ? walk->toll : 0), walk_json(walk));
  });
}

Json follow_walk(const Request& request) {
  const WalkPuzzle posed = checked(request.puzzle(), pose_walk);
  return walk_json(
      walk_after(posed, request.line(), request.line().size()).best_play(request.budget()));
}

Json judge_walk(const Request& request) {
  const WalkPuzzle posed = checked(request.puzzle(), pose_walk);
  const coach::Ruling<Step> ruling =
      walk_after(posed, request.line(), request.line().size())
          .judge(step_in(request.json.at("move")), request.json.at("length").get<std::int64_t>(),
                 request.budget());
  return ruling_json(ruling.outcome, ruling.reason);
}

}  // namespace

Json fields_of(const WalkPuzzle& posed) {
  const walk::Grid& grid = posed.grid;
  std::vector<std::string> rows(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) rows[row] += grid.at({row, column});
  }
  Json fields;
  fields["question"] = "walk";
  fields["rows"] = rows;
  // A contest file brings the contest's rules.
  if (posed.has_header && grid.symbols().find_first_not_of("KQPCNT") == std::string::npos) {
    const walk::Rules contest;
    for (const auto& toll : contest.tolls)
      fields["tolls"][concat(toll.first)] = concat(toll.second);
    fields["lives"] = concat(contest.lives.value());
    fields["diagonal"] = false;
  }
  return fields;
}

const Kind walk_kind{"walk",      inspect_walk, draw_walk, solve_walk,
                     follow_walk, judge_walk,   ask_walk};

}  // namespace mansuba::wasm
