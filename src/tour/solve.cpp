#include "mansuba/tour.hpp"
#include "tour/changing/search.hpp"
#include "tour/fixed/search.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {

Result solve(const Puzzle& puzzle, const Options& options, const Budget& budget) {
  validate(puzzle);
  const auto search = rule_set(puzzle.rules).fixed ? search_fixed_board : search_changing_board;
  Meter meter(budget);
  Result result;
  if (options.watch) meter.watch([&] { options.watch(result); });
  result.shortage = run_within_budget([&] { search(puzzle, options, meter, result); });
  result.status = status_of(result.shortage, result.solution.has_value());
  if (result.status == Status::none && options.count) {
    result.count = 0;
    result.exact_count = "0";
  }
  return result;
}

}  // namespace mansuba::tour
