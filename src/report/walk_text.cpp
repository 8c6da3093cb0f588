#include <vector>

#include "report/report.hpp"

namespace mansuba::report {
namespace {

constexpr int widest_spaced_grid = 32;
constexpr int largest_drawn_grid = 200;
constexpr std::size_t longest_listed_walk = 400;

std::string draw_grid(const walk::Grid& grid, const std::optional<walk::Walk>& walk,
                      const Style& style) {
  if (grid.rows() > largest_drawn_grid || grid.columns() > largest_drawn_grid) {
    return fmt::format("The grid of {} x {} is too large to print.\n", grid.rows(), grid.columns());
  }
  std::vector<std::vector<bool>> on_walk(grid.rows(), std::vector<bool>(grid.columns()));
  if (walk) walk->for_each_cell([&](walk::Cell cell) { on_walk[cell.row][cell.column] = true; });
  const bool spaced = grid.columns() <= widest_spaced_grid;
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    text += style.faint(fmt::format("{:>3} ", row + 1));
    for (int column = 0; column < grid.columns(); ++column) {
      const char symbol = grid.at({row, column});
      if (!on_walk[row][column]) {
        text += spaced ? concat(' ', symbol, ' ') : concat(symbol);
      } else {
        text += style.solution(spaced ? concat('[', symbol, ']')
                                      : concat(contains("KQ", symbol) ? symbol : '*'));
      }
    }
    if (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  if (!spaced) return text;
  std::string numbers = "   ";
  for (int column = 1; column <= grid.columns(); ++column) numbers += fmt::format("{:>3}", column);
  return text + style.faint(numbers) + '\n';
}

std::string describe(const walk::Walk& walk, const walk::Rules& rules, const Style& style) {
  std::string summary =
      fmt::format("Toll {} in {}", walk.toll, count_of(walk.steps.size(), "move"));
  if (rules.lives)
    summary += fmt::format(", {} of {} lives left", *rules.lives - walk.toll, *rules.lives);
  const auto priced = [&rules](char kind) { return concat(kind, '=', rules.tolls.at(kind)); };
  std::string text = fmt::format("{} Paid: {}.\n", style.strong(summary + '.'),
                                 walk.paid.empty() ? "nothing" : join(walk.paid, ", ", priced));
  text += "Walk (row,column):";
  std::size_t listed = 0;
  walk.for_each_cell([&](walk::Cell cell) {
    const bool is_last = listed++ == walk.steps.size();
    if (is_last && listed > longest_listed_walk + 1) text += " ... (--json lists every cell) ...";
    if (is_last || listed <= longest_listed_walk)
      text += fmt::format(" {},{}", cell.row + 1, cell.column + 1);
  });
  return text + '\n';
}

}  // namespace

std::string walk_text(const puzzle::Origin& /*origin*/, const puzzle::WalkAudit& audit,
                      const Style& style) {
  const auto& [task, result] = audit;
  std::string text = draw_grid(task.grid, result.walk, style);
  if (result.shortage) {
    text += fmt::format("{} Proved: no walk pays less than {}.{}\n",
                        style.strong(undecided_sentence(*result.shortage)), result.lower_bound,
                        result.walk ? " The best found:" : "");
  }
  if (result.walk) text += describe(*result.walk, task.rules, style);
  if (result.status == Status::none) {
    text += style.strong(task.rules.lives ? "No walk reaches a queen with a life left."
                                          : "No walk reaches a queen.") +
            '\n';
  }
  return text;
}

}  // namespace mansuba::report
