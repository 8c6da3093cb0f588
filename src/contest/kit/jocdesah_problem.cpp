#include <array>

#include "contest/jocdesah.hpp"
#include "contest/kit/kit.hpp"
#include "jocdesah/validator.hpp"

namespace mansuba::contest {
namespace {

std::vector<std::string> smaller_grids(const std::string& input) {
  const std::vector<std::string> lines = lines_of(input);
  const std::size_t size = lines.size() - 2;
  std::vector<std::string> simpler;
  const auto add_without = [&](std::size_t first_row, std::size_t first_column, std::size_t count) {
    std::string& text = simpler.emplace_back(concat(lines[0], '\n', size - count, '\n'));
    for (std::size_t row = 0; row < size; ++row) {
      if (row < first_row || row >= first_row + count)
        text += std::string(lines[row + 2]).erase(first_column, count) + '\n';
    }
  };
  constexpr std::size_t most_inputs = 600;
  for (std::size_t count = size / 2; count > 0 && simpler.size() < most_inputs; count /= 2) {
    for (std::size_t row = 0; row + count <= size; row += count) {
      for (std::size_t column = 0; column + count <= size; column += count)
        add_without(row, column, count);
    }
  }
  for (std::size_t at = 0; at < input.size() && simpler.size() < most_inputs; ++at) {
    if (is_upper(input[at]) && input[at] != 'P') simpler.emplace_back(input)[at] = 'P';
  }
  return simpler;
}

std::string cell_name(walk::Cell cell) { return concat(cell.row + 1, ' ', cell.column + 1); }

/// Follows a contestant's walk beside the best one.
class WalkChecker {
 public:
  WalkChecker(const walk::Grid& grid, const walk::Walk& best, OutputLines& output)
      : grid_(grid), best_(best), output_(output) {}

  std::optional<std::string> check() {
    const std::size_t best_cells = best_.steps.size() + 1;
    const std::string first_line = output_.current().value_or("");
    layout_fault_ = output_.difference_from(concat(best_cells));
    output_.advance();
    best_.for_each_cell([this](walk::Cell wanted) { follow_line(wanted); });
    while (!illegality_ && output_.current()) follow_line(std::nullopt);
    if (illegality_) return illegality_;
    if (cells_ == 0 || parse_integer(trim(first_line)) != static_cast<std::int64_t>(cells_))
      return concat("the first line is ", quote(first_line), ", but the walk below it has ",
                    count_of(cells_, "cell"));
    if (grid_.at(first_) != 'K')
      return concat("the walk starts on ", cell_name(first_), ", which is no king");
    if (grid_.at(last_) != 'Q')
      return concat("the walk ends on ", cell_name(last_), ", which is no queen");
    if (toll_ > best_.toll)
      return concat("legal, but it keeps ", *unpaid_.lives - toll_, " lives, and ",
                    *unpaid_.lives - best_.toll, " can be kept");
    if (cells_ > best_cells)
      return concat("cheapest, but ", cells_, " cells, ", best_cells, " suffice");
    return order_fault_ ? order_fault_ : layout_fault_;
  }

 private:
  void follow_line(std::optional<walk::Cell> wanted) {
    if (illegality_ || !output_.current()) return;
    const std::optional<walk::Cell> cell = read_cell(*output_.current());
    if (!cell) return;
    if (cells_ > 0 &&
        std::abs(cell->row - last_.row) + std::abs(cell->column - last_.column) != 1) {
      illegality_ = concat("step ", cells_, " goes from ", cell_name(last_), " to ",
                           cell_name(*cell), ", which is not north, east, south or west");
    }
    if (cells_++ == 0) first_ = *cell;
    last_ = *cell;
    toll_ += std::exchange(unpaid_.tolls[grid_.at(*cell)], 0);
    if (wanted && wanted != cell && !order_fault_) {
      order_fault_ = concat("cheapest and shortest, but not the first in order: cell ", cells_,
                            " can be ", cell_name(*wanted), " in place of ", cell_name(*cell));
    }
    if (!layout_fault_) layout_fault_ = output_.difference_from(cell_name(*cell));
    output_.advance();
  }

  std::optional<walk::Cell> read_cell(const std::string& line) {
    std::string_view rest = line;
    const auto row = parse_integer(take_word(rest));
    const auto column = parse_integer(trim(rest));
    if (!row || !column) {
      illegality_ = concat("line ", output_.number(), ": expected a row and a column, but found ",
                           quote(line));
    } else if (std::min(*row, *column) < 1 || std::max(*row, *column) > grid_.rows()) {
      illegality_ = concat("line ", output_.number(), ": ", quote(line),
                           " is off the grid, whose cells count from 1");
    } else {
      return walk::Cell{static_cast<int>(*row) - 1, static_cast<int>(*column) - 1};
    }
    return std::nullopt;
  }

  const walk::Grid& grid_;
  const walk::Walk& best_;
  OutputLines& output_;
  walk::Rules unpaid_;
  std::int64_t toll_ = 0;
  std::size_t cells_ = 0;
  walk::Cell first_;
  walk::Cell last_;
  std::optional<std::string> illegality_;
  std::optional<std::string> order_fault_;
  std::optional<std::string> layout_fault_;
};

/// It holds one cell of the output at a time.
std::optional<std::string> check_jocdesah(LineReader& input, OutputLines& output) {
  const JocDeSah task = read_jocdesah(input);
  const walk::Walk best = best_walk(task);
  if (task.asks_for_walk) return WalkChecker(task.grid, best, output).check();
  const std::int64_t lives = *walk::Rules{}.lives - best.toll;
  const std::string given = output.current().value_or("");
  std::optional<std::string> difference = output.expect(concat(lives));
  if (!difference) return output.expect(std::nullopt);
  output.advance();
  if (output.current() || !all_digits(given) || parse_integer(given) == lives) return difference;
  return concat("the best walk keeps ", lives, " lives, not ", quote(given));
}

template <char Question>
std::string asking(std::string input) {
  input.front() = Question;
  return input;
}

constexpr std::array<Subtask, 2> questions{
    {{"question1", 45, asking<'1'>}, {"question2", 55, asking<'2'>}}};

}  // namespace

extern constexpr Problem jocdesah_problem{.name = "jocdesah",
                                          .uses_named_files = true,
                                          .seconds = 1,
                                          .memory_megabytes = 256,
                                          .judge = judge_jocdesah,
                                          .validate = jocdesah::validate,
                                          .generators = jocdesah_generators,
                                          .default_generators = 22,
                                          .simplify = smaller_grids,
                                          .check = check_jocdesah,
                                          .subtasks = questions};

}  // namespace mansuba::contest
