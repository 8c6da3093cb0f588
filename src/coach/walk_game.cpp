#include <algorithm>
#include <cstdlib>

#include "base/meter.hpp"
#include "mansuba/coach.hpp"
#include "walk/symbols.hpp"

namespace mansuba::coach {

std::vector<Step> steps_of(const walk::Walk& walk) {
  std::vector<Step> steps;
  std::optional<walk::Cell> last;
  walk.for_each_cell([&](walk::Cell cell) {
    if (last) steps.push_back({*last, cell});
    last = cell;
  });
  return steps;
}

bool WalkGame::is_on_grid(walk::Cell cell) const {
  return cell.row >= 0 && cell.row < grid_.rows() && cell.column >= 0 &&
         cell.column < grid_.columns();
}

bool WalkGame::is_walker(walk::Cell cell) const {
  return walk_ ? cell == last_ : is_on_grid(cell) && grid_.at(cell) == 'K';
}

std::optional<std::string> WalkGame::impossibility(Step step) const {
  if (!is_walker(step.from)) return walk_ ? "Go on from where you are." : "Start from a king.";
  const int rows = std::abs(step.to.row - step.from.row);
  const int columns = std::abs(step.to.column - step.from.column);
  if (!is_on_grid(step.to) || std::max(rows, columns) != 1) return "Go one cell at a time.";
  if (rows + columns == 2 && !rules_.diagonal) return "This walk has no diagonal steps.";
  if (grid_.at(step.to) == '#') return "That is a wall.";
  return std::nullopt;
}

std::vector<Step> WalkGame::possible_moves() const {
  std::vector<Step> steps;
  for (int index = 0; index < grid_.rows() * grid_.columns(); ++index) {
    const walk::Cell from{index / grid_.columns(), index % grid_.columns()};
    if (!is_walker(from)) continue;
    for (int way = 0; way < 9; ++way) {
      const Step step{from, {from.row + way / 3 - 1, from.column + way % 3 - 1}};
      if (!impossibility(step)) steps.push_back(step);
    }
  }
  return steps;
}

void WalkGame::play(Step step) {
  if (const auto fault = impossibility(step)) throw InputError(ErrorCode::illegal_move, *fault);
  if (!walk_) walk_.emplace().start = step.from;
  walk_->steps.push_back(static_cast<std::uint8_t>(3 * (step.to.row - step.from.row + 1) +
                                                   step.to.column - step.from.column + 1));
  last_ = step.to;
  const char kind = grid_.at(last_);
  if (!walk::is_kind(kind) || contains(walk_->paid, kind)) return;
  walk_->paid = walk::spell(walk::symbols_of(walk_->paid + kind));
  walk_->toll += rules_.tolls.at(kind);
}

Ruling<Step> WalkGame::judge(Step step, std::int64_t toll, const Budget& budget) const {
  if (const auto fault = impossibility(step)) return {Outcome::impossible, *fault};
  WalkGame next = *this;
  next.play(step);
  const std::optional<walk::Walk> rest = next.best_play(budget);
  if (!rest) return {Outcome::wrong, "Walls shut this king off from every queen."};
  const std::int64_t total = next.walk_.value().toll + rest->toll;
  if (total <= toll) return {rest->steps.empty() ? Outcome::solved : Outcome::right};
  return {Outcome::wrong, concat("With that step you pay at least ", total,
                                 " in all, and there is a cheaper way.")};
}

std::optional<walk::Walk> WalkGame::best_play(const Budget& budget) const {
  walk::Rules rules = rules_;
  rules.lives.reset();
  if (!walk_) return decided(walk::solve(grid_, rules, {}, budget)).walk;
  if (grid_.at(last_) == 'Q') return walk::Walk{.paid = "", .start = last_, .steps = {}};
  for (const char kind : walk_->paid) rules.tolls[kind] = 0;
  // The walker is the only king now. The cells of the others are free, as they were before.
  walk::Grid grid;
  for (int row = 0; row < grid_.rows(); ++row) {
    std::string symbols;
    for (int column = 0; column < grid_.columns(); ++column) symbols += grid_.at({row, column});
    std::replace(symbols.begin(), symbols.end(), 'K', '.');
    if (row == last_.row) symbols[last_.column] = 'K';
    grid.add_row(symbols);
  }
  return decided(walk::solve(grid, rules, {}, budget)).walk;
}

}  // namespace mansuba::coach
