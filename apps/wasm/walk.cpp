#include "wasm/tab.hpp"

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

WalkPuzzle checked_walk(const Json& puzzle) {
  Inspection inspection;
  WalkPuzzle posed = pose_walk(puzzle, inspection);
  inspection.require_no_fault();
  return posed;
}

bool is_drawn_in_blocks(const walk::Grid& grid) {
  return std::max(grid.rows(), grid.columns()) > diagram::most_cells_a_side;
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

std::vector<Audit> examine_walk(const Json& puzzle, const Request& request,
                                const Question& question, const Budget& budget) {
  return request.examine({{text_in(puzzle, "title")}, checked_walk(puzzle)}, question, budget);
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
  const Audit audit =
      examine_walk(request.puzzle(), request, {.walk = {.watch = watch}}, request.narrated(proved))
          .at(0);
  const std::optional<walk::Walk>& walk = audit.walk()->result.walk;
  Answer answer{"Undecided", Tone::undecided, summary(audit)};
  if (audit.status == Verdict::none) answer = {"No solution", Tone::bad, answer.summary};
  if (audit.status == Verdict::solved)
    answer = {concat("Toll ", walk.value().toll), Tone::good, answer.summary};
  send_walk(request, answer, walk);
}

Json brief_walk(const Request& request) {
  if (is_drawn_in_blocks(checked_walk(request.puzzle()).grid))
    throw InputError("this grid is too large to play on");
  const Audit audit = examine_walk(request.puzzle(), request, {}, request.budget).at(0);
  return is_solved(audit) ? brief_json(exercise(audit).task, audit.walk()->result.walk.value().toll)
                          : Json();
}

Json follow_walk(const Request& request) {
  const WalkPuzzle posed = checked_walk(request.puzzle());
  const auto rest =
      walk_after(posed, request.line(), request.line().size()).best_play(request.budget);
  return rest ? steps_json(coach::steps_of(*rest)) : Json::array();
}

Json judge_walk(const Request& request) {
  const WalkPuzzle posed = checked_walk(request.puzzle());
  const coach::Ruling<Step> ruling =
      walk_after(posed, request.line(), request.line().size())
          .judge(step_in(request.json.at("move")), request.json.at("length").get<std::int64_t>(),
                 request.budget);
  return ruling_json(ruling.outcome, ruling.reason);
}

std::vector<Audit> walk_for_worksheet(const Json& puzzle, const Request& request) {
  return examine_walk(puzzle, request, {}, request.budget);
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

const Tab walk_tab{"walk",     inspect_walk, draw_walk,  solve_walk,
                   brief_walk, follow_walk,  judge_walk, walk_for_worksheet};

}  // namespace mansuba::wasm
