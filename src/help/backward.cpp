#include "help/backward.hpp"

#include <algorithm>

#include "help/finder.hpp"
#include "help/outlook.hpp"

namespace mansuba::help {

using namespace chess;

namespace {

/// A batch that takes more nodes than this, some tens of milliseconds, is worth sharing.
constexpr std::uint64_t heavy_nodes = 1'000'000;

}  // namespace

class BackwardSolver::Worker {
 public:
  Worker(const Cast& cast, search::NodeLimit& node_limit, std::size_t visit_bytes, bool portable)
      : travel(cast),
        finder(cast, travel, node_limit),
        guided(make_guided_search(cast, travel, node_limit, portable)),
        visits(visit_bytes, false) {}

  Travel travel;
  EndingFinder finder;
  std::unique_ptr<GuidedSearch> guided;
  Visits visits;
  std::vector<Ending> batch;
};

BackwardSolver::BackwardSolver(const Board& board, const problem::Stipulation& stipulation,
                               search::ThreadPool& pool, std::size_t most_bytes, bool portable)
    : cast_(board, stipulation),
      pool_(pool),
      visit_bytes_(most_bytes - pool.size() * least_bytes),
      portable_(portable),
      workers_(pool.size()) {}

BackwardSolver::~BackwardSolver() = default;

BackwardSolver::Worker& BackwardSolver::worker(std::size_t member) {
  // With several threads, most of the memory is for the visits that they share.
  const std::size_t bytes = pool_.size() == 1 ? visit_bytes_ : visit_bytes_ / 4 / pool_.size();
  std::unique_ptr<Worker>& worker = workers_[member];
  if (!worker)
    worker = std::make_unique<Worker>(cast_, pool_.searcher(member).node_limit, bytes, portable_);
  return *worker;
}

void BackwardSolver::start(int plies) {
  plies_ = plies;
  tasks_.clear();
  heavy_batches_.clear();
  heavy_endings_ = 0;
  const Men checkers = cast_.stipulation.goal == problem::Goal::mate
                           ? cast_.men[mating] ^ bit(cast_.kings[mating])
                           : bit(0);
  const Travel::Needs& king = worker(0).travel.needs(mated, cast_.homes[cast_.kings[mated]]);
  // The nearest squares leave the most moves, and so make the longest tasks.
  for (int moves = 0; moves <= std::min(cast_.moves_in(plies)[mated], 7); ++moves) {
    for (int square = 0; square < 64; ++square) {
      if (king[fate::stands_on(spot_of(Role::king, square))] != moves) continue;
      for (const int checker : Bits(checkers)) tasks_.push_back(64 * checker + square);
    }
  }
}

bool BackwardSolver::advance(std::uint64_t nodes, std::uint64_t task_nodes,
                             const LineFound& found) {
  std::vector<std::uint64_t> spent(pool_.size());
  // A thread that has used its turn must not end a task that another is working on.
  std::vector<std::atomic<bool>> has_begun(tasks_.size());
  const auto run = [&](std::size_t member, std::size_t index) {
    if (spent[member] >= nodes && !has_begun[index]) return false;
    has_begun[index] = true;
    search::NodeLimit& node_limit = pool_.searcher(member).node_limit;
    const std::uint64_t before = node_limit.nodes();
    const std::optional<bool> is_done = node_limit.within(task_nodes, [&] {
      run_task(member, tasks_[index], found);
      return true;
    });
    spent[member] += node_limit.nodes() - before;
    return is_done.has_value();
  };
  std::vector<bool> is_done(tasks_.size());
  pool_.run(tasks_.size(), run, [&](std::size_t index, bool answer) { is_done[index] = answer; });
  std::size_t kept = 0;
  for (std::size_t index = 0; index < tasks_.size(); ++index) {
    if (!is_done[index]) tasks_[kept++] = tasks_[index];
  }
  tasks_.resize(kept);
  search_heavy_batches(task_nodes, found);
  return tasks_.empty() && heavy_batches_.empty();
}

void BackwardSolver::run_task(std::size_t member, int task, const LineFound& found) {
  std::vector<Ending>& batch = worker(member).batch;
  batch.clear();
  worker(member).finder.find(plies_, task % 64, task / 64, [&](const Ending& ending) {
    batch.push_back(ending);
    if (batch.size() < largest_batch) return;
    search_batch(member, batch, found);
    batch.clear();
  });
  if (!batch.empty()) search_batch(member, batch, found);
}

void BackwardSolver::search_batch(std::size_t member, const std::vector<Ending>& batch,
                                  const LineFound& found) {
  Worker& own = worker(member);
  own.visits.start_batch();
  const auto search = [&] {
    own.guided->search(batch, plies_, own.visits, 0, found);
    return true;
  };
  if (pool_.size() > 1) {
    if (pool_.searcher(member).node_limit.within(heavy_nodes, search)) return;
    const std::lock_guard lock(mutex_);
    // Two threads that run the same task both come here.
    if (std::find(heavy_batches_.begin(), heavy_batches_.end(), batch) != heavy_batches_.end())
      return;
    if ((heavy_endings_ + batch.size()) * sizeof(Ending) <= visit_bytes_ / 8) {
      heavy_endings_ += batch.size();
      heavy_batches_.push_back(batch);
      return;
    }
  }
  search();
}

void BackwardSolver::search_heavy_batches(std::uint64_t nodes, const LineFound& found) {
  for (; !heavy_batches_.empty(); heavy_batches_.pop_back()) {
    if (!shared_visits_) shared_visits_.emplace(visit_bytes_ / 8 * 5, true);
    shared_visits_->start_batch();
    const auto search = [&](std::size_t member, std::size_t /*index*/) {
      const double share = static_cast<double>(member) / static_cast<double>(pool_.size());
      const auto search_share = [&] {
        worker(member).guided->search(heavy_batches_.back(), plies_, *shared_visits_, share, found);
        return true;
      };
      return pool_.searcher(member).node_limit.within(nodes, search_share).has_value();
    };
    bool is_done = false;
    pool_.run(1, search, [&is_done](std::size_t /*index*/, bool answer) { is_done = answer; });
    if (!is_done) return;
    heavy_endings_ -= heavy_batches_.back().size();
  }
}

}  // namespace mansuba::help
