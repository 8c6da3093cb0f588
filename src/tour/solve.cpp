#include "tour/fixed/search.hpp"
#include "tour/validate.hpp"

namespace mansuba::tour {

Result solve(const Puzzle& puzzle, const Budget& budget) {
  validate(puzzle);
  Meter meter(budget);
  Result result;
  result.shortage = run_within_budget([&] { search_fixed_board(puzzle, meter, result); });
  result.status = status_of(result.shortage, result.solution.has_value());
  return result;
}

}  // namespace mansuba::tour
