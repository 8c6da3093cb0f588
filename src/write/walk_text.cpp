#include <vector>

#include "write/parts.hpp"

namespace mansuba::write {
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

std::string no_walk_sentence(const WalkAnswer& answer) {
  if (answer.is_walled_in)
    return "No walk reaches a queen: walls shut every king off from every queen.";
  if (!answer.enough_lives) return "There is no walk under these rules.";
  return fmt::format("No walk reaches a queen with a life left: {} lives would do{}.",
                     *answer.enough_lives,
                     answer.are_fewest_lives ? ", and no fewer" : ", and perhaps fewer");
}

}  // namespace

std::string walk_cells(const walk::Walk& walk) {
  std::string text = "Walk (row,column):";
  std::size_t listed = 0;
  walk.for_each_cell([&](walk::Cell cell) {
    const bool is_last = listed++ == walk.steps.size();
    if (is_last && listed > longest_listed_walk + 1) text += " ... (--json lists every cell) ...";
    if (is_last || listed <= longest_listed_walk)
      text += fmt::format(" {},{}", cell.row + 1, cell.column + 1);
  });
  return text;
}

std::string walk_summary(const Audit& audit) {
  const walk::Rules& rules = std::get<WalkPuzzle>(audit.record->puzzle).rules;
  const walk::Result& result = audit.walk()->result;
  if (result.status == Status::none) return no_walk_sentence(*audit.walk());
  std::string text;
  if (result.shortage)
    text = fmt::format("{} Proved: no walk pays less than {}.",
                       undecided_sentence(*result.shortage), result.lower_bound);
  if (!result.walk) return text;
  const walk::Walk& walk = *result.walk;
  text += fmt::format("{} {} in {}", result.shortage ? " The best found pays" : "Toll", walk.toll,
                      count_of(walk.steps.size(), "move"));
  if (rules.lives)
    text += fmt::format(", {} of {} lives left", *rules.lives - walk.toll, *rules.lives);
  const auto priced = [&rules](char kind) { return concat(kind, '=', rules.tolls.at(kind)); };
  return fmt::format("{}. Paid: {}.", text,
                     walk.paid.empty() ? "nothing" : join(walk.paid, ", ", priced));
}

void write_walk_text(const Audit& audit, const Writer& writer, const Sink& sink) {
  const auto& puzzle = std::get<WalkPuzzle>(audit.record->puzzle);
  const Origin& origin = audit.record->origin;
  const Style& style = writer.style;
  const walk::Result& result = audit.walk()->result;
  std::string text = origin.record > 1 ? fmt::format("\n{}\n", style.strong(origin.file)) : "";
  if (!puzzle.is_cut_short) text += draw_grid(puzzle.grid, result.walk, style);
  text += style.strong(walk_summary(audit)) + '\n';
  if (result.walk) text += walk_cells(*result.walk) + '\n';
  if (!result.tradeoffs.empty()) text += "Trade-offs:\n";
  for (const auto& [toll, moves] : result.tradeoffs)
    text += fmt::format("    toll {} in {}\n", toll, count_of(moves, "move"));
  sink(text);
}

}  // namespace mansuba::write
