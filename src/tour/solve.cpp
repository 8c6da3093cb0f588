#include "tour/changing/search.hpp"
#include "tour/fixed/search.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/validate.hpp"

namespace mansuba::tour {

Result solve_and_list(const Puzzle& puzzle, const Request& request, const Budget& budget) {
  validate(puzzle);
  const auto search = rule_set(puzzle.rules).fixed ? search_fixed_board : search_changing_board;
  Meter meter(budget);
  Result result;
  if (request.watch) meter.watch([&] { request.watch(result); });
  result.shortage = run_within_budget([&] { search(puzzle, request, meter, result); });
  result.status = status_of(result.shortage, result.solution.has_value());
  if (result.status == Status::none && request.options.count) result.count = 0;
  return result;
}

Result solve(const Puzzle& puzzle, const Options& options, const Budget& budget) {
  std::vector<Route> routes;
  const auto keep = [&routes](const Route& route) {
    routes.push_back(route);
    return route.size() * sizeof(Move) + 3 * sizeof(Route);  // the list doubles as it grows
  };
  Result result = solve_and_list(puzzle, {options, keep}, budget);
  result.routes = std::move(routes);
  return result;
}

}  // namespace mansuba::tour
