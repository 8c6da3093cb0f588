#include <array>

#include "contest/jocdesah.hpp"
#include "contest/kit/jocdesah_check.hpp"
#include "contest/kit/problem.hpp"
#include "jocdesah/validator.hpp"
#include "mansuba/text.hpp"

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
