#include <array>

#include "input/problem/task.hpp"

namespace mansuba::input {

extern const Format<ProblemTask> popeye_format;
extern const Format<ProblemTask> olive_format;
extern const Format<ProblemTask> pgn_problem_format;
extern const Format<ProblemTask> typed_problem_format;
extern const Format<ProblemTask> epd_problem_format;
extern const Format<ProblemTask> fen_problem_format;

template <>
std::span<const Format<ProblemTask>* const> formats() {
  static constexpr std::array all{&popeye_format,        &olive_format,       &pgn_problem_format,
                                  &typed_problem_format, &epd_problem_format, &fen_problem_format};
  return all;
}

}  // namespace mansuba::input
