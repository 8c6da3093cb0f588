#include "tour/changing/search.hpp"
#include "tour/fixed/search.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/validate.hpp"

namespace mansuba::tour {

Result solve_and_list(const Puzzle& puzzle, const Request& request, Meter& meter) {
  validate(puzzle);
  const auto search = rule_set(puzzle.rules).fixed ? search_fixed_board : search_changing_board;
  Result result;
  if (request.watch) meter.watch([&] { request.watch(result); });
  result.shortage = run_within_budget([&] { search(puzzle, request, meter, result); });
  result.status = status_of(result.shortage, result.solution.has_value());
  if (result.status == Status::none && request.options.count) {
    result.count = 0;
    result.exact_count = "0";
  }
  meter.watch(nullptr);
  return result;
}

Result solve(const Puzzle& puzzle, const Options& options, const Budget& budget) {
  Meter meter(budget);
  std::vector<Route> routes;
  const auto keep = [&](const Route& route) {
    meter.reserve(route.size() * sizeof(Move) + 3 * sizeof(Route));  // the list doubles as it grows
    routes.push_back(route);
  };
  Result result = solve_and_list(puzzle, {options, keep}, meter);
  result.routes = std::move(routes);
  return result;
}

}  // namespace mansuba::tour
