#pragma once

#include "mansuba/pipeline.hpp"
#include "python/binding.hpp"

namespace mansuba::python {

/// Runs one call's jobs on threads that never touch Python. Python's own thread only waits for what
/// they give, and so can heed Ctrl-C.
class Worker {
 public:
  /// What a job has found, to be turned into Python's objects on Python's thread.
  using Parcel = std::function<py::object()>;
  /// It may `send` parcels as it goes, if it is the only job. The last is its result.
  using Job = std::function<Parcel()>;

  /// `searches` jobs run at once, and share the budget.
  Worker(Budget budget, std::size_t searches);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { close(); }

  void start(Job job);
  /// Waits while Python is far behind. Throws `OutOfBudget` once the worker is closed.
  void send(Parcel parcel);
  /// The next parcel, in the order of the jobs, or None after the last. Throws what its job threw,
  /// and what a signal's handler raises.
  py::object take();
  [[nodiscard]] bool has_parcel() {
    const std::lock_guard lock(mutex_);
    return !parcels_.empty();
  }
  void close();

  /// Shares in a job's answers until Python is done with them, so that they are freed by the thread
  /// that made them. Otherwise the two threads keep each other waiting in the allocator.
  void hold(const Answers& answers);

  void require_open() const {
    if (stop_) throw OutOfBudget{Shortage::cancelled};
  }
  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] Budget share() const { return session_.share(searches_); }

  /// How many records are worth a job. It grows while they are quick.
  std::atomic<std::size_t> chunk_size = 1;

 private:
  std::atomic<bool> stop_ = false;
  std::size_t searches_;
  Session session_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Parcel> parcels_;
  std::size_t unfinished_ = 0;
  std::map<std::thread::id, std::deque<Answers>> held_;
  Pipeline pipeline_{~std::size_t{0}};  // last, as its threads use all the others
};

}  // namespace mansuba::python
