#pragma once

#include <memory>
#include <string>
#include <vector>

#include "help/batch.hpp"
#include "help/guided.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::help {

/// Solves help and series play from its finales, on every thread of a pool. The work is cut into
/// tasks by the king's final square and the man that gives check. A thread that finds no task left
/// joins another's, and shares both the listing of its finales and the search for them.
class BackwardSolver {
 public:
  /// The least memory that it needs for each thread.
  static constexpr std::size_t least_bytes = std::size_t{3} << 20;

  /// The board must fit a `Lineup`. All threads together keep to `most_bytes`.
  BackwardSolver(const Cast& cast, search::ThreadPool& pool, std::size_t most_bytes, bool portable);
  BackwardSolver(const BackwardSolver&) = delete;
  BackwardSolver& operator=(const BackwardSolver&) = delete;
  ~BackwardSolver();

  /// Starts on the solutions of `plies`, or of fewer by whole moves. `found` gets those that the
  /// pool's notebook has.
  void start(int plies, const LineFound& found);
  /// Gives `found` the next solutions, from any thread, and says whether that was all of them. Each
  /// thread starts no new task after `nodes`, and gives up one that alone takes `task_nodes`.
  bool advance(std::uint64_t nodes, std::uint64_t task_nodes, const LineFound& found);

 private:
  class Worker;
  class Attempt;

  struct Task {
    int king;
    int checker;
    std::unique_ptr<Attempt> attempt{};
  };

  Worker& worker(std::size_t member);
  [[nodiscard]] std::string topic() const;
  [[nodiscard]] std::string name_of(const Task& task) const;
  bool is_open(const Task& task, std::size_t index, const LineFound& found) const;

  Cast cast_;
  search::ThreadPool& pool_;
  bool portable_;
  Batches batches_;
  std::vector<std::unique_ptr<Worker>> workers_;
  int plies_ = 0;
  std::vector<Task> tasks_;
};

}  // namespace mansuba::help
