#include "help/backward.hpp"
#include "help/searcher.hpp"
#include "mate/depth_first.hpp"
#include "problem/solvers.hpp"
#include "problem/stipulation.hpp"
#include "self/searcher.hpp"

namespace mansuba::problem {
namespace {

search::MakeSearcher searcher_for(const Stipulation& stipulation, const Options& options,
                                  Pruning pruning) {
  const bool prunes = pruning != Pruning::off;
  if (!is_forced(stipulation)) return help::searcher_for(stipulation);
  if (stipulation.play == Play::direct && stipulation.goal == Goal::mate && !options.first)
    return [](search::Shared& shared, Meter* meter, bool portable) {
      return mate::make_searcher(shared, meter, portable, nullptr);
    };
  return self::searcher_for(stipulation, prunes);
}

}  // namespace

Solution solve(const Position& position, const Stipulation& stipulation, const Options& options,
               const Budget& budget) {
  return solve(position, stipulation, options, budget, Pruning::on);
}

Solution solve(const Position& position, const Stipulation& stipulation, const Options& options,
               const Budget& budget, Pruning pruning) {
  validate(stipulation);
  const bool is_cooperative = !is_forced(stipulation);
  if (is_cooperative && options.after_key)
    throw InputError(ErrorCode::invalid_puzzle, "help and series play have no key to start after");
  if (!is_cooperative && options.first &&
      (options.after_key || options.set_play || options.refutations > 0 || options.depth > 0))
    throw InputError(ErrorCode::invalid_puzzle,
                     "a search for any one key gives no variations, tries or set play");
  Meter meter(budget);
  const std::size_t search_bytes = budget.memory_bytes / 3 * 2;  // the rest is for the graph
  Solution solution;
  std::optional<search::ThreadPool> pool;
  solution.shortage = run_within_budget([&] {
    meter.reserve(search_bytes);
    const std::size_t ending_bytes = is_cooperative ? search_bytes / 4 * 3 : 0;
    // Each thread of help play needs memory of its own.
    const std::size_t threads = is_cooperative
                                    ? ending_bytes / 2 / help::BackwardSolver::least_bytes
                                    : search::ThreadPool::largest;
    pool.emplace(meter, search_bytes - ending_bytes, searcher_for(stipulation, options, pruning),
                 threads);
    const Work work{position, stipulation, options, *pool, meter, ending_bytes, pruning};
    (is_cooperative ? solve_cooperative_play : solve_forced_play)(work, solution);
  });
  solution.nodes = pool ? pool->nodes() : 0;
  if (is_cooperative) {
    if (pool) meter.release(search_bytes);
    pool.reset();
    const auto shortage = run_within_budget([&] { list_lines(options, meter, solution); });
    if (!solution.shortage) solution.shortage = shortage;
  }
  solution.status = status_of(solution.shortage, solution.plies > 0);
  return solution;
}

}  // namespace mansuba::problem
