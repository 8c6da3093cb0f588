#include "diagram/canvas.hpp"
#include "diagram/grid.hpp"
#include "notation/tolls.hpp"
#include "walk/tariff.hpp"
#include "wasm/question.hpp"

namespace mansuba::wasm {
namespace {

walk::Grid grid_in(const Json& request) {
  walk::Grid grid;
  for (const std::string_view row : split_words(request.at("text").get_ref<const std::string&>()))
    grid.add_row(row);
  return grid;
}

input::WalkTask walk_task_in(const Json& request) {
  input::WalkTask task{grid_in(request),
                       {notation::parse_tolls(clean_text(request.value("tolls", ""))), std::nullopt,
                        request.value("diagonal", false)}};
  const std::string lives = request.value("lives", "");
  if (trim(lives).empty()) return task;
  task.rules.lives = parse_integer(trim(lives));
  if (!task.rules.lives)
    throw InputError(concat("the lives must be a whole number, not ", quote(lives)));
  return task;
}

Json read_walk(const Json& request, input::Origin& origin, std::size_t& count) {
  input::WalkTask::Defaults defaults;
  defaults.toll = 0;
  defaults.needs_ends = false;
  const auto task = task_in<input::WalkTask>(request, defaults, origin, &count);
  const walk::Grid& grid = task.grid;
  std::vector<std::string> rows(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) rows[row] += grid.at({row, column});
  }
  Json fields{{"rows", rows}};
  // A contest file brings the contest's rules.
  if (task.has_header && grid.symbols().find_first_not_of("KQPCNT") == std::string::npos) {
    fields["tolls"] = join(defaults.rules.tolls, ", ",
                           [](const auto& toll) { return concat(toll.first, '=', toll.second); });
    fields["lives"] = concat(*defaults.rules.lives);
    fields["diagonal"] = false;
  }
  return fields;
}

void view_walk(const Json& request, Json& reply) {
  const walk::Grid grid = grid_in(request);
  std::optional<walk::Walk> walk;
  note_fault(reply, [&] { const walk::Tariff checked(grid, walk_task_in(request).rules); });
  walk::Cell last;
  for (const Json& pair : request.value("path", Json::array())) {
    const walk::Cell cell{pair[0].get<int>() - 1, pair[1].get<int>() - 1};
    if (walk) {
      walk->steps.push_back(
          static_cast<std::uint8_t>(3 * (cell.row - last.row + 1) + cell.column - last.column + 1));
      if (walk::is_kind(grid.at(cell)) && !contains(walk->paid, grid.at(cell)))
        walk->paid += grid.at(cell);
    } else {
      walk.emplace().start = cell;
    }
    last = cell;
  }
  reply["svg"] = diagram::draw(grid, walk, request.value("title", ""));
  if (std::max(grid.rows(), grid.columns()) <= diagram::most_cells_a_side)
    reply["margin"] = diagram::margin_for(grid.columns(), grid.rows()) / diagram::cell_size;
}

Json solve_walk(const Json& request, const Budget& budget) {
  const audit::WalkAudit audit = audit::examine(walk_task_in(request), walk::Options{}, budget);
  return reply_for(audit, request, report::walk_summary(audit));
}

}  // namespace

extern constexpr Question walk_question{"walk", read_walk, view_walk, solve_walk};

}  // namespace mansuba::wasm
