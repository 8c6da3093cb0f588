#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "help/guided.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::help {

/// Solves help and series play from its finales, on every thread of a pool. The work is cut into
/// subproblems by the king's final square and the man that gives check. Threads that meet in a
/// subproblem list the same batches of finales, and each searches those that it reaches first. A
/// batch that takes long or is interrupted is put aside, and later searched by all of them
/// together.
class BackwardSolver {
 public:
  /// The least memory that it needs for each thread.
  static constexpr std::size_t least_bytes = std::size_t{3} << 20;

  /// The board has at most `most_men`. All threads together keep to `most_bytes`.
  BackwardSolver(const chess::Board& board, const problem::Stipulation& stipulation,
                 search::ThreadPool& pool, std::size_t most_bytes, bool portable);
  BackwardSolver(const BackwardSolver&) = delete;
  BackwardSolver& operator=(const BackwardSolver&) = delete;
  ~BackwardSolver();

  /// Starts on the solutions of `plies`, or of fewer by whole moves.
  void start(int plies);
  /// Gives `found` the next solutions, from any thread, and says whether that was all of them. Each
  /// thread starts no new subproblem after `nodes`, and gives up one that alone takes
  /// `subproblem_nodes`.
  bool advance(std::uint64_t nodes, std::uint64_t subproblem_nodes, const LineFound& found);

 private:
  class Worker;

  struct Subproblem {
    int king;
    int checker;
    chess::Bitboard posts;
    /// How many of its batches, from the first on, some thread has taken.
    std::size_t claimed = 0;
  };

  Worker& worker(std::size_t member);
  void run_subproblem(std::size_t member, Subproblem& subproblem, const LineFound& found);
  void search_batch(std::size_t member, Subproblem& subproblem, std::size_t number,
                    const LineFound& found);
  void search_unfinished(std::uint64_t nodes, const LineFound& found);

  Cast cast_;
  search::ThreadPool& pool_;
  std::size_t visit_bytes_;
  bool portable_;
  std::vector<std::unique_ptr<Worker>> workers_;
  int plies_ = 0;
  std::vector<Subproblem> subproblems_;

  /// For `Subproblem::claimed` and the batches that are claimed but not finished.
  std::mutex mutex_;
  std::list<std::vector<Finale>> unfinished_;
  std::optional<Visits> shared_visits_;
};

}  // namespace mansuba::help
