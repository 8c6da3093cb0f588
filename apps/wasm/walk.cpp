#include "coach/walk_game.hpp"
#include "diagram/canvas.hpp"
#include "diagram/grid.hpp"
#include "walk/symbols.hpp"
#include "wasm/question.hpp"

namespace mansuba::wasm {
namespace {

using audit::WalkAudit;
using coach::Step;

/// Each kind that is on the grid or has a toll gets a field.
void read_tolls(const Json& puzzle, input::WalkTask& task, Inspection& inspection) {
  const Json& tolls = puzzle.at("tolls");
  const std::string on_grid = task.grid.symbols();
  for (const char kind : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
    if (!walk::is_kind(kind)) continue;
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
      task.rules.tolls[kind] = number_in(toll, "the toll of " + name, 0, walk::max_toll);
    });
  }
}

input::WalkTask pose_walk(const Json& puzzle, Inspection& inspection) {
  input::WalkTask task{{}, {{}, std::nullopt, flag_in(puzzle, "diagonal")}};
  for (const Json& row : puzzle.at("rows")) task.grid.add_row(row.get_ref<const std::string&>());
  inspection.check("board", [&] {
    const std::string symbols = task.grid.symbols();
    if (!contains(symbols, 'K')) throw InputError("the grid needs a start: place a king");
    if (!contains(symbols, 'Q')) throw InputError("the grid needs a goal: place a queen");
  });
  read_tolls(puzzle, task, inspection);
  inspection.check("lives", [&] {
    if (const std::string lives = text_in(puzzle, "lives"); !trim(lives).empty())
      task.rules.lives = number_in(lives, "the lives", 1, 64 * walk::max_toll);
  });
  return task;
}

input::WalkTask sound_walk(const Json& puzzle) {
  Inspection inspection;
  input::WalkTask task = pose_walk(puzzle, inspection);
  inspection.require_sound();
  return task;
}

bool is_drawn_in_blocks(const walk::Grid& grid) {
  return std::max(grid.rows(), grid.columns()) > diagram::most_cells_a_side;
}

void inspect_walk(const Json& puzzle, Inspection& inspection) {
  const input::WalkTask task = pose_walk(puzzle, inspection);
  inspection.text =
      join(puzzle.at("rows"), "\n", [](const Json& row) { return row.get<std::string>(); });
  inspection.task = "Lead a king to a queen for the least toll. Each kind of cell is paid once.";
  inspection.refused.push_back("flip");
  if (is_drawn_in_blocks(task.grid))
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

coach::WalkGame walk_after(const input::WalkTask& task, const Json& line, std::size_t steps) {
  coach::WalkGame game(task.grid, task.rules);
  for (std::size_t i = 0; i < steps; ++i) game.play(step_in(line[i]));
  return game;
}

Json draw_walk(const Request& request) {
  Inspection ignored;
  const input::WalkTask task = pose_walk(request.puzzle(), ignored);
  const std::size_t steps = request.line().size();
  const coach::WalkGame game = walk_after(task, request.line(), request.step().value_or(steps));
  Json view;
  view["svg"] = diagram::draw(task.grid, game.so_far(), text_in(request.puzzle(), "title"));
  view["rows"] = request.puzzle().at("rows");
  if (!is_drawn_in_blocks(task.grid))
    view["margin"] =
        diagram::margin_for(task.grid.columns(), task.grid.rows()) / diagram::cell_size;
  if (const auto& walk = game.so_far(); walk && request.step())
    view["caption"] = concat(
        request.is_playing() ? count_of(steps, "step") : step_caption(walk->steps.size(), steps),
        ", toll ", walk->toll, " so far");
  if (request.is_playing()) view["moves"] = steps_json(game.possible_moves());
  return view;
}

void send_walk(const Request& request, Answer answer, const std::optional<walk::Walk>& walk) {
  if (walk) answer.add_group("", Json::array({choice("", steps_json(coach::steps_of(*walk)))}));
  answer.send(request);
}

void solve_walk(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return concat("No walk pays less than ", bound, '.');
  };
  std::optional<std::int64_t> shown;
  const auto watch = [&](const walk::Result& so_far) {
    if (!so_far.walk || std::exchange(shown, so_far.walk->toll) == so_far.walk->toll) return;
    send_walk(
        request,
        {"Undecided", Tone::undecided, concat("The best walk found pays ", so_far.walk->toll, '.')},
        so_far.walk);
  };
  const WalkAudit audit =
      audit::examine(sound_walk(request.puzzle()), {}, request.narrated(proved), watch);
  Answer answer{"Undecided", Tone::undecided, report::walk_summary(audit)};
  if (audit.result.status == Status::none) answer = {"No solution", Tone::bad, answer.summary};
  if (audit.result.status == Status::solved)
    answer = {concat("Toll ", audit.result.walk.value().toll), Tone::good, answer.summary};
  send_walk(request, answer, audit.result.walk);
}

Json brief_walk(const Request& request) {
  const WalkAudit audit = audit::examine(sound_walk(request.puzzle()), {}, request.budget);
  if (is_drawn_in_blocks(audit.task.grid)) throw InputError("this grid is too large to play on");
  if (coach::decided(audit.result).status != Status::solved) return nullptr;
  return brief_json(report::exercise({}, audit).task, audit.result.walk.value().toll);
}

Json follow_walk(const Request& request) {
  const input::WalkTask task = sound_walk(request.puzzle());
  const auto rest =
      walk_after(task, request.line(), request.line().size()).best_play(request.budget);
  return rest ? steps_json(coach::steps_of(*rest)) : Json::array();
}

Json judge_walk(const Request& request) {
  const input::WalkTask task = sound_walk(request.puzzle());
  const coach::Ruling<Step> ruling =
      walk_after(task, request.line(), request.line().size())
          .judge(step_in(request.json.at("move")), request.json.at("length").get<std::int64_t>(),
                 request.budget);
  return ruling_json(ruling.outcome, ruling.reason);
}

void walk_exercises(const Json& puzzle, const Budget& budget, const AddExercise& add) {
  const WalkAudit audit = audit::examine(sound_walk(puzzle), {}, budget);
  if (audit.result.status == Status::solved)
    add(report::exercise({.id = text_in(puzzle, "title")}, audit));
}

}  // namespace

Json fields_of(const input::WalkTask& task) {
  const walk::Grid& grid = task.grid;
  std::vector<std::string> rows(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) rows[row] += grid.at({row, column});
  }
  Json fields;
  fields["question"] = "walk";
  fields["rows"] = rows;
  // A contest file brings the contest's rules.
  if (task.has_header && grid.symbols().find_first_not_of("KQPCNT") == std::string::npos) {
    const walk::Rules contest;
    for (const auto& toll : contest.tolls)
      fields["tolls"][concat(toll.first)] = concat(toll.second);
    fields["lives"] = concat(contest.lives.value());
    fields["diagonal"] = false;
  }
  return fields;
}

const Question walk_question{"walk",     inspect_walk, draw_walk,  solve_walk,
                             brief_walk, follow_walk,  judge_walk, walk_exercises};

}  // namespace mansuba::wasm
