#include <array>

#include "base/registry.hpp"
#include "input/problem/task.hpp"

namespace mansuba::input {

template <>
std::span<const Format<ProblemTask>* const> formats() {
  static const std::array all{
      MANSUBA_ENTRY(Format<ProblemTask>, popeye_format),         //
      MANSUBA_ENTRY(Format<ProblemTask>, olive_format),          //
      MANSUBA_ENTRY(Format<ProblemTask>, pgn_problem_format),    //
      MANSUBA_ENTRY(Format<ProblemTask>, typed_problem_format),  //
      MANSUBA_ENTRY(Format<ProblemTask>, epd_problem_format),    //
      MANSUBA_ENTRY(Format<ProblemTask>, fen_problem_format),    //
  };
  return all;
}

}  // namespace mansuba::input
