#include <cstdlib>
#include <utility>

#include "contest/jocdesah.hpp"
#include "contest/kit/difference.hpp"
#include "contest/kit/problem.hpp"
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

/// Reads the walk into `cells`, and says what keeps it from being one.
std::optional<std::string> follow_walk(const walk::Grid& grid,
                                       const std::vector<std::string>& output,
                                       std::vector<walk::Cell>& cells) {
  for (std::size_t line = 2; line <= output.size(); ++line) {
    const auto words = split_words(output[line - 1]);
    if (words.size() != 2 || !parse_integer(words[0]) || !parse_integer(words[1])) {
      return concat("line ", line, ": expected a row and a column, but found ",
                    quote(output[line - 1]));
    }
    const auto [low, high] = std::minmax({*parse_integer(words[0]), *parse_integer(words[1])});
    if (low < 1 || high > grid.rows())
      return concat("line ", line, ": ", quote(output[line - 1]),
                    " is off the grid, whose cells count from 1");
    const walk::Cell cell{static_cast<int>(*parse_integer(words[0])) - 1,
                          static_cast<int>(*parse_integer(words[1])) - 1};
    if (!cells.empty() &&
        std::abs(cell.row - cells.back().row) + std::abs(cell.column - cells.back().column) != 1) {
      return concat("step ", cells.size(), " goes from ", cell_name(cells.back()), " to ",
                    cell_name(cell), ", which is not north, east, south or west");
    }
    cells.push_back(cell);
  }
  if (cells.empty() || parse_integer(trim(output[0])) != static_cast<std::int64_t>(cells.size())) {
    return concat("the first line is ", quote(output[0]), ", but the walk below it has ",
                  count_of(cells.size(), "cell"));
  }
  if (grid.at(cells.front()) != 'K')
    return concat("the walk starts on ", cell_name(cells.front()), ", which is no king");
  if (grid.at(cells.back()) != 'Q')
    return concat("the walk ends on ", cell_name(cells.back()), ", which is no queen");
  return std::nullopt;
}

std::int64_t lives_after(const walk::Grid& grid, const std::vector<walk::Cell>& cells) {
  walk::Rules rules;
  std::int64_t lives = *rules.lives;
  for (const walk::Cell cell : cells) lives -= std::exchange(rules.tolls[grid.at(cell)], 0);
  return lives;
}

std::string diagnose_jocdesah(const std::string& input, const std::vector<std::string>& expected,
                              const std::vector<std::string>& output) {
  const JocDeSah task = read_text(input, read_jocdesah);
  if (!task.asks_for_walk) {
    const bool is_other_number = output.size() == 1 && all_digits(output[0]) &&
                                 parse_integer(output[0]) != parse_integer(expected[0]);
    return is_other_number
               ? concat("the best walk keeps ", expected[0], " lives, not ", quote(output[0]))
               : describe_difference(expected, output);
  }
  std::vector<walk::Cell> best;
  std::vector<walk::Cell> cells;
  follow_walk(task.grid, expected, best);
  if (auto fault = follow_walk(task.grid, output, cells)) return *fault;
  if (lives_after(task.grid, cells) < lives_after(task.grid, best)) {
    return concat("legal, but it keeps ", lives_after(task.grid, cells), " lives, and ",
                  lives_after(task.grid, best), " can be kept");
  }
  if (cells.size() > best.size())
    return concat("cheapest, but ", cells.size(), " cells, ", best.size(), " suffice");
  const auto [wanted, found] = std::mismatch(best.begin(), best.end(), cells.begin());
  if (wanted == best.end()) return describe_difference(expected, output);
  return concat("cheapest and shortest, but not the first in order: cell ",
                wanted - best.begin() + 1, " can be ", cell_name(*wanted), " in place of ",
                cell_name(*found));
}

std::vector<Variant> jocdesah_variants() {
  return {
      {"accepted/full_search.cpp",
       "Does not stop a search at the nearest king.",
       {{"if (king >= 0 && distance[cell] > distance[king]) break;", ""},
        {"(king < 0 || cell < king)",
         "(king < 0 || (distance[cell] == distance[king] && cell < king))"}}},
      {"wrong_answer/fifteen_lives.cpp",
       "Starts with 15 lives, as another edition does.",
       {{"16 - paid", "15 - paid"}}},
      {"wrong_answer/any_nearest_king.cpp",
       "Takes whichever nearest king the search meets first.",
       {{"(king < 0 || cell < king)", "king < 0"}}},
      {"wrong_answer/compass_order.cpp",
       "Breaks ties north, east, south, west.",
       {{"-grid.width, -1, 1, grid.width", "-grid.width, 1, grid.width, -1"}}},
      {"wrong_answer/english_letters.cpp",
       "Takes N for the knight.",
       {{"case 'C': return 2;", "case 'C': return 4;"},
        {"case 'N': return 4;", "case 'N': return 2;"}}},
      {"wrong_answer/one_queen.cpp",
       "Walks to the first queen only.",
       {{"if (grid.cells[cell] != 'Q') continue;",
         "if (grid.cells[cell] != 'Q' || !queue.empty()) continue;"}}},
      {"time_limit_exceeded/depth_first.cpp",
       "Finds distances depth first, going over a cell again whenever it is no further.",
       {{"// Fills in the distances",
         "void spread(const Grid& grid, const std::array<bool, 128>& open, std::vector<int>& "
         "distance, int cell) {\n"
         "  for (const int step : steps(grid)) {\n    const int known = distance[cell + step];\n"
         "    if (!open[grid.cells[cell + step]] || (known >= 0 && known <= distance[cell])) "
         "continue;\n"
         "    distance[cell + step] = distance[cell] + 1;\n    spread(grid, open, distance, cell + "
         "step);\n  }\n}\n\n// Fills in the distances"},
        {"int king = -1;",
         "for (const int queen : queue) spread(grid, open, distance, queen);\n  queue.clear();\n  "
         "int king = -1;\n"
         "  for (int cell = 0; cell < static_cast<int>(distance.size()); ++cell) {\n"
         "    if (grid.cells[cell] != 'K' || distance[cell] < 0) continue;\n    if (king < 0 || "
         "distance[cell] < distance[king]) king = cell;\n  }"}}},
  };
}

}  // namespace

extern constexpr Problem jocdesah_problem{"jocdesah",
                                          true,
                                          256,
                                          judge_jocdesah,
                                          jocdesah::validate,
                                          jocdesah_kinds,
                                          jocdesah_variants,
                                          smaller_grids,
                                          diagnose_jocdesah};

}  // namespace mansuba::contest
