// Example:
//   int written = 0;
//   Pipeline pipeline(4);
//   pipeline.start_threads(2);
//   for (int job = 0; job < 9; ++job)
//     pipeline.submit([&, job](const auto&) { return [&, job] { assert(written++ == job); }; });
//   pipeline.drain();
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace mansuba {

/// Runs jobs on several threads, and lets them write in the order in which they were given.
/// Where the system refuses a thread it does with fewer, or with the caller's alone.
class Pipeline {
 public:
  /// Returns once all earlier jobs have written, so that this one may.
  using AwaitTurn = std::function<void()>;
  /// What a job has left to write. It is called in the job's turn, on any thread.
  using Delivery = std::function<void()>;
  using Work = std::function<Delivery(const AwaitTurn&)>;

  /// At most `backlog` jobs are unwritten, so that memory does not grow with the input. After a
  /// job has thrown, `on_failure` is called and nothing more is written.
  explicit Pipeline(
      std::size_t backlog, std::function<void()> on_failure = [] {})
      : backlog_(backlog), on_failure_(std::move(on_failure)) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline() { close(); }

  /// Starts threads until there are `count`. With none, `submit` runs each job itself.
  void start_threads(std::size_t count);
  /// These two throw what a job threw.
  void submit(Work work);
  void drain();
  /// Drops the jobs that have not begun, and waits for the threads to end.
  void close();

  [[nodiscard]] bool is_idle();

 private:
  void serve();
  void run(std::size_t number, const Work& work);
  void wait_for_unwritten_below(std::size_t count);

  std::size_t backlog_;
  std::function<void()> on_failure_;
  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable work_given_;
  std::condition_variable work_written_;
  std::deque<Work> waiting_;
  std::map<std::size_t, Delivery> deliveries_;
  std::size_t given_ = 0;
  std::size_t written_ = 0;
  std::exception_ptr failure_;
  bool is_closing_ = false;
};

}  // namespace mansuba
