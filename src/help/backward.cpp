#include "help/backward.hpp"

#include <algorithm>
#include <thread>

#include "help/finder.hpp"
#include "help/outlook.hpp"
#include "mansuba/text.hpp"

namespace mansuba::help {

using namespace chess;

class BackwardSolver::Worker {
 public:
  Worker(const Cast& cast, search::NodeLimit& limit, double own_share, bool portable)
      : node_limit(limit),
        share(own_share),
        travel(cast),
        finder(cast, travel, limit),
        guided(make_guided_search(cast, travel, limit, portable)) {}

  search::NodeLimit& node_limit;
  double share;
  Travel travel;
  EndingFinder finder;
  std::unique_ptr<GuidedSearch> guided;
  std::vector<Finale> listed;
};

/// The threads' work on one task. If one is interrupted while it lists finales, the task has to
/// start again.
class BackwardSolver::Attempt {
 public:
  [[nodiscard]] bool is_broken() const { return is_broken_; }

  /// Says whether the task is done.
  bool join(BackwardSolver& solver, Worker& worker, const Task& task, const LineFound& found) {
    const LineFound keep = [&](std::span<const Move> line, bool reaches_goal) {
      found(line, reaches_goal);
      const std::lock_guard lock(mutex_);
      if (lines_.size() <= most_lines) lines_.push_back({{line.begin(), line.end()}, reaches_goal});
    };
    const LineFound& report = solver.pool_.notebook() != nullptr ? keep : found;
    list(solver, worker, task, report);
    while (!is_broken_) {
      std::unique_lock lock(mutex_);
      if (open_.empty() && listers_ == 0) return true;
      const std::shared_ptr<Batch> batch = open_.empty() ? nullptr : open_.back();
      lock.unlock();
      if (batch) {
        search(worker, batch, solver.plies_, report);
      } else {
        std::this_thread::yield();
        worker.node_limit.check();
      }
    }
    return false;
  }

  /// Of a task that is done.
  void save(search::Notebook& notebook, const std::string& topic, const std::string& task) {
    const std::lock_guard lock(mutex_);
    if (lines_.size() <= most_lines) notebook.finish(topic, task, lines_);
    lines_ = {};
  }

 private:
  /// A task with more solutions than this is searched again on resuming.
  static constexpr std::size_t most_lines = 2000;

  /// Full batches are searched at once. The last thread to finish makes a batch of all that is
  /// left.
  void list(BackwardSolver& solver, Worker& worker, const Task& task, const LineFound& found) try {
    std::unique_lock lock(mutex_);
    if (is_listed_) return;
    ++listers_;
    lock.unlock();
    worker.listed.clear();
    worker.finder.find(solver.plies_, task.king, task.checker, tickets_, [&](const Finale& finale) {
      worker.listed.push_back(finale);
      if (worker.listed.size() < largest_batch) return;
      const std::shared_ptr<Batch> batch = solver.batches_.make(worker.listed);
      worker.listed.clear();
      lock.lock();
      open_.push_back(batch);
      lock.unlock();
      search(worker, batch, solver.plies_, found);
    });
    lock.lock();
    is_listed_ = true;
    rest_.insert(rest_.end(), worker.listed.begin(), worker.listed.end());
    for (std::size_t done = 0; listers_ == 1 && done < rest_.size(); done += largest_batch)
      open_.push_back(solver.batches_.make(
          std::span(rest_).subspan(done, std::min(largest_batch, rest_.size() - done))));
    if (--listers_ == 0) rest_ = std::vector<Finale>();
  } catch (...) {
    is_broken_ = true;
    throw;
  }

  void search(Worker& worker, const std::shared_ptr<Batch>& batch, int plies,
              const LineFound& found) {
    worker.guided->search(batch->finales, plies, batch->visits, worker.share, found);
    if (batch->log) batch->log->discard();
    const std::lock_guard lock(mutex_);
    std::erase(open_, batch);
  }

  std::atomic<bool> is_broken_ = false;
  std::atomic<std::size_t> tickets_ = 0;
  std::mutex mutex_;
  /// A thread that is interrupted stays among the listers, so the task is never taken for done.
  int listers_ = 0;
  /// Some thread has come to the end of the list, so every branch has been taken.
  bool is_listed_ = false;
  std::vector<Finale> rest_;
  std::vector<std::shared_ptr<Batch>> open_;
  std::vector<search::FoundLine> lines_;
};

BackwardSolver::BackwardSolver(const Cast& cast, search::ThreadPool& pool, std::size_t most_bytes,
                               bool portable)
    : cast_(cast),
      pool_(pool),
      portable_(portable),
      batches_(most_bytes - pool.size() * least_bytes, pool.size() > 1, pool.notebook()),
      workers_(pool.size()) {}

BackwardSolver::~BackwardSolver() = default;

BackwardSolver::Worker& BackwardSolver::worker(std::size_t member) {
  std::unique_ptr<Worker>& worker = workers_[member];
  const double share = static_cast<double>(member) / static_cast<double>(pool_.size());
  if (!worker)
    worker = std::make_unique<Worker>(cast_, pool_.searcher(member).node_limit, share, portable_);
  return *worker;
}

std::string BackwardSolver::topic() const { return concat("finales-", plies_); }

std::string BackwardSolver::name_of(const Task& task) const {
  return square_name(task.king) + square_name(cast_.home_square(task.checker));
}

/// Whether a task is left for this run. `found` gets the lines of one that an earlier run has done.
bool BackwardSolver::is_open(const Task& task, std::size_t index, const LineFound& found) const {
  const search::Notebook* notebook = pool_.notebook();
  if (notebook == nullptr) return true;
  if (!notebook->owns_task(index)) return false;
  const auto lines = notebook->recall(topic(), name_of(task));
  if (!lines) return true;
  for (const search::FoundLine& line : *lines) found(line.moves, line.reaches_goal);
  return false;
}

void BackwardSolver::start(int plies, const LineFound& found) {
  plies_ = plies;
  tasks_.clear();
  const Men king_alone = bit(cast_.kings[mating]);
  const Men checkers =
      cast_.stipulation.goal == problem::Goal::mate ? cast_.men[mating] ^ king_alone : king_alone;
  const Travel::Needs& king = worker(0).travel.needs(mated, cast_.homes[cast_.kings[mated]]);
  // The king's nearest squares come first. They leave the most moves to spare and so take longest,
  // and threads end together if long work starts early.
  std::size_t squares = 0;
  for (int moves = 0; moves <= std::min(cast_.moves_in(plies)[mated], 7); ++moves) {
    for (int square = 0; square < 64; ++square) {
      if (king[fate::stands_on(spot_of(Role::king, square))] != moves) continue;
      ++squares;
      for (const int checker : Bits(checkers)) {
        if (is_open({square, checker}, squares + checker, found))
          tasks_.push_back({square, checker, std::make_unique<Attempt>()});
      }
    }
  }
}

bool BackwardSolver::advance(std::uint64_t nodes, std::uint64_t task_nodes,
                             const LineFound& found) {
  std::vector<std::uint64_t> spent(pool_.size());
  std::vector<std::atomic<bool>> has_begun(tasks_.size());
  const auto run = [&](std::size_t member, std::size_t index) {
    // A thread that has used its turn must not end a task that another is working on.
    if (spent[member] >= nodes && !has_begun[index]) return false;
    has_begun[index] = true;
    Worker& own = worker(member);
    const std::uint64_t before = own.node_limit.nodes();
    const std::optional<bool> is_done = own.node_limit.within(
        task_nodes, [&] { return tasks_[index].attempt->join(*this, own, tasks_[index], found); });
    spent[member] += own.node_limit.nodes() - before;
    return is_done.value_or(false);
  };
  std::vector<bool> is_done(tasks_.size());
  pool_.run(tasks_.size(), run, [&](std::size_t index, bool answer) {
    is_done[index] = answer;
    if (answer && pool_.notebook() != nullptr)
      tasks_[index].attempt->save(*pool_.notebook(), topic(), name_of(tasks_[index]));
  });
  std::size_t kept = 0;
  for (std::size_t index = 0; index < tasks_.size(); ++index) {
    if (is_done[index]) continue;
    if (tasks_[index].attempt->is_broken()) tasks_[index].attempt = std::make_unique<Attempt>();
    std::swap(tasks_[kept++], tasks_[index]);
  }
  tasks_.resize(kept);
  return tasks_.empty();
}

}  // namespace mansuba::help
