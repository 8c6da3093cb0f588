#include "help/backward.hpp"

#include <algorithm>
#include <bit>

#include "help/finder.hpp"
#include "help/outlook.hpp"

namespace mansuba::help {

using namespace chess;

namespace {

/// A batch that takes more nodes than this, some tens of milliseconds, is worth sharing.
constexpr std::uint64_t heavy_nodes = 2'000'000;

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
  std::vector<Finale> batch;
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
  subproblems_.clear();
  unfinished_.clear();
  const bool is_mate = cast_.stipulation.goal == problem::Goal::mate;
  // Threads need small subproblems to end together, but small batches share less of their search.
  const int files =
      is_mate ? 8 / static_cast<int>(std::bit_floor(std::min<std::size_t>(pool_.size(), 8))) : 8;
  const Men checkers = is_mate ? cast_.men[mating] ^ bit(cast_.kings[mating]) : bit(0);
  const Travel::Needs& king = worker(0).travel.needs(mated, cast_.homes[cast_.kings[mated]]);
  // The king's nearest squares come first. They leave the most moves to spare and so take longest,
  // and threads end together if long work starts early.
  for (int moves = 0; moves <= std::min(cast_.moves_in(plies)[mated], 7); ++moves) {
    for (int square = 0; square < 64; ++square) {
      if (king[fate::stands_on(spot_of(Role::king, square))] != moves) continue;
      for (const int checker : Bits(checkers)) {
        for (int file = 0; file < 8; file += files)
          subproblems_.push_back({square, checker, a_file * (low_bits(files) << file)});
      }
    }
  }
}

bool BackwardSolver::advance(std::uint64_t nodes, std::uint64_t subproblem_nodes,
                             const LineFound& found) {
  std::vector<std::uint64_t> spent(pool_.size());
  // A thread that has used its turn must not end a subproblem that another is working on.
  std::vector<std::atomic<bool>> has_begun(subproblems_.size());
  const auto run = [&](std::size_t member, std::size_t index) {
    if (spent[member] >= nodes && !has_begun[index]) return false;
    has_begun[index] = true;
    search::NodeLimit& node_limit = pool_.searcher(member).node_limit;
    const std::uint64_t before = node_limit.nodes();
    const std::optional<bool> is_done = node_limit.within(subproblem_nodes, [&] {
      run_subproblem(member, subproblems_[index], found);
      return true;
    });
    spent[member] += node_limit.nodes() - before;
    return is_done.has_value();
  };
  std::vector<bool> is_done(subproblems_.size());
  pool_.run(subproblems_.size(), run,
            [&](std::size_t index, bool answer) { is_done[index] = answer; });
  std::size_t kept = 0;
  for (std::size_t index = 0; index < subproblems_.size(); ++index) {
    if (!is_done[index]) subproblems_[kept++] = subproblems_[index];
  }
  subproblems_.resize(kept);
  search_unfinished(subproblem_nodes, found);
  return subproblems_.empty() && unfinished_.empty();
}

void BackwardSolver::run_subproblem(std::size_t member, Subproblem& subproblem,
                                    const LineFound& found) {
  std::vector<Finale>& batch = worker(member).batch;
  batch.clear();
  std::size_t batches = 0;
  worker(member).finder.find(plies_, subproblem.king, subproblem.checker, subproblem.posts,
                             [&](const Finale& finale) {
                               batch.push_back(finale);
                               if (batch.size() < largest_batch) return;
                               search_batch(member, subproblem, batches++, found);
                               batch.clear();
                             });
  if (!batch.empty()) search_batch(member, subproblem, batches, found);
}

void BackwardSolver::search_batch(std::size_t member, Subproblem& subproblem, std::size_t number,
                                  const LineFound& found) {
  Worker& own = worker(member);
  std::unique_lock lock(mutex_);
  if (number < subproblem.claimed) return;
  // The batch joins the list of unfinished ones before its search starts, so that an interruption
  // cannot lose it.
  const auto listed = unfinished_.insert(unfinished_.end(), own.batch);
  ++subproblem.claimed;
  const bool may_put_aside =
      pool_.size() > 1 && unfinished_.size() * largest_batch * sizeof(Finale) <= visit_bytes_ / 8;
  lock.unlock();
  own.visits.start_batch();
  const auto search = [&] {
    own.guided->search(own.batch, plies_, own.visits, 0, found);
    return true;
  };
  if (may_put_aside ? !pool_.searcher(member).node_limit.within(heavy_nodes, search).has_value()
                    : !search())
    return;
  lock.lock();
  unfinished_.erase(listed);
}

void BackwardSolver::search_unfinished(std::uint64_t nodes, const LineFound& found) {
  for (; !unfinished_.empty(); unfinished_.pop_back()) {
    if (pool_.size() > 1 && !shared_visits_) shared_visits_.emplace(visit_bytes_ / 8 * 5, true);
    Visits& visits = shared_visits_ ? *shared_visits_ : worker(0).visits;
    visits.start_batch();
    const auto search = [&](std::size_t member, std::size_t /*index*/) {
      const double share = static_cast<double>(member) / static_cast<double>(pool_.size());
      const auto search_share = [&] {
        worker(member).guided->search(unfinished_.back(), plies_, visits, share, found);
        return true;
      };
      return pool_.searcher(member).node_limit.within(nodes, search_share).has_value();
    };
    bool is_done = false;
    pool_.run(1, search, [&is_done](std::size_t /*index*/, bool answer) { is_done = answer; });
    if (!is_done) return;
  }
}

}  // namespace mansuba::help
