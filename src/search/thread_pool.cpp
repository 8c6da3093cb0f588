#include "search/thread_pool.hpp"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>

namespace mansuba::search {
namespace {

/// Starting threads takes about as long as this many nodes, so a smaller search does without.
constexpr std::uint64_t nodes_before_threads = 2000;

/// The subproblems of one `ThreadPool::run`, and the threads that help with them.
class Round {
 public:
  Round(ThreadPool& pool, std::size_t count, const ThreadPool::Subproblem& subproblem,
        const ThreadPool::Answered& answered)
      : pool_(pool), subproblem_(subproblem), answered_(answered), finished_(count) {}
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  ~Round() {
    for (auto& flag : finished_) flag = true;
    for (std::thread& helper : helpers_) helper.join();
    pool_.searcher<Worker>().node_limit.stop_when(nullptr);
  }

  /// A helper that cannot start or runs out of memory only leaves its work to the others.
  void add_helper(std::size_t member) {
    try {
      helpers_.emplace_back([this, member] { run_within_budget([&] { work(member); }); });
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    }
  }

  void work(std::size_t member) {
    for (std::size_t index = next_++; index < finished_.size(); index = next_++)
      attempt(member, index);
    for (std::size_t i = 0; i < finished_.size(); ++i)
      attempt(member, (i + member) % finished_.size());
  }

 private:
  void attempt(std::size_t member, std::size_t index) {
    if (finished_[index]) return;
    pool_.searcher<Worker>(member).node_limit.stop_when(&finished_[index]);
    try {
      const int answer = subproblem_(member, index);
      const std::lock_guard lock(mutex_);
      if (finished_[index]) return;
      answered_(index, answer);
      finished_[index] = true;
    } catch (const Interrupted&) {
      // An interruption means either that another thread has finished this subproblem, or that the
      // caller's node limit is reached. The second goes on to the caller.
      if (!finished_[index]) throw;
    }
  }

  ThreadPool& pool_;
  const ThreadPool::Subproblem& subproblem_;
  const ThreadPool::Answered& answered_;
  std::vector<std::atomic<bool>> finished_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::vector<std::thread> helpers_;
};

}  // namespace

ThreadPool::ThreadPool(Meter& meter, std::size_t table_bytes, MakeSearcher make_searcher,
                       std::size_t most_threads, MemoryPool* memory)
    : shared_(table_bytes, memory),
      make_searcher_(std::move(make_searcher)),
      portable_(meter.budget().portable),
      size_(std::clamp<std::size_t>(std::max(meter.budget().threads, 1), 1,
                                    std::clamp<std::size_t>(most_threads, 1, largest))) {
  searchers_.push_back(make_searcher_(shared_, &meter, portable_));
}

void ThreadPool::keep_in(Notebook* notebook, const std::string& topic) {
  notebook_ = notebook;
  if (notebook != nullptr) log_ = notebook->follow(topic, shared_.table, Notebook::Keeps::all);
}

std::uint64_t ThreadPool::nodes() const {
  std::uint64_t total = 0;
  for (const auto& searcher : searchers_) total += searcher->node_limit.nodes();
  return total;
}

void ThreadPool::run(std::size_t count, const Subproblem& subproblem, const Answered& answered) {
  if (size_ > 1 && nodes() >= nodes_before_threads) {
    run_on_threads(count, subproblem, answered);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) answered(index, subproblem(0, index));
}

void ThreadPool::run_on_threads(std::size_t count, const Subproblem& subproblem,
                                const Answered& answered) {
  if (shared_.busy.empty()) {
    shared_.busy = std::vector<std::atomic<std::uint64_t>>(busy_slots);
    shared_.table.share();
  }
  while (searchers_.size() < size_)
    searchers_.push_back(make_searcher_(shared_, nullptr, portable_));
  Round round(*this, count, subproblem, answered);
  for (std::size_t member = 1; member < size_; ++member) round.add_helper(member);
  round.work(0);
}

}  // namespace mansuba::search
