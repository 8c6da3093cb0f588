#include "help/searcher.hpp"
#include "mate/depth_first.hpp"
#include "problem/solvers.hpp"
#include "problem/stipulation.hpp"
#include "self/searcher.hpp"

namespace mansuba::problem {
namespace {

search::MakeSearcher searcher_for(const Stipulation& stipulation) {
  if (!is_forced(stipulation)) return help::searcher_for(stipulation);
  if (stipulation.play == Play::direct && stipulation.goal == Goal::mate)
    return mate::make_searcher;
  return self::searcher_for(stipulation);
}

}  // namespace

Solution solve(const Position& position, const Stipulation& stipulation, const Options& options,
               const Budget& budget) {
  validate(stipulation);
  const bool is_cooperative = !is_forced(stipulation);
  if (is_cooperative && options.after_key)
    throw InputError("help and series play have no key to start after");
  Meter meter(budget);
  Solution solution;
  std::optional<search::ThreadPool> pool;
  solution.shortage = run_within_budget([&] {
    const std::size_t table_bytes = budget.memory_bytes / 3 * 2;  // the rest is for the graph
    meter.reserve(table_bytes);
    const Work work{position, stipulation, options,
                    pool.emplace(meter, table_bytes, searcher_for(stipulation)), meter};
    (is_cooperative ? solve_cooperative_play : solve_forced_play)(work, solution);
  });
  solution.nodes = pool ? pool->nodes() : 0;
  if (is_cooperative) {
    if (pool) meter.release(budget.memory_bytes / 3 * 2);
    pool.reset();
    const auto shortage = run_within_budget([&] { list_lines(options, meter, solution); });
    if (!solution.shortage) solution.shortage = shortage;
  }
  solution.status = status_of(solution.shortage, solution.plies > 0);
  return solution;
}

}  // namespace mansuba::problem
