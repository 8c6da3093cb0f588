#include "base/text.hpp"
#include "contest/jocdesah.hpp"
#include "contest/kit/jocdesah_check.hpp"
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
                                          check_jocdesah};

}  // namespace mansuba::contest
