#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "search/notebook.hpp"
#include "search/searcher.hpp"

namespace mansuba::search {

/// The searchers of one solver, one a thread, around one table.
class ThreadPool {
 public:
  /// Gives a subproblem's answer. Several members may run the same subproblem at once, and must
  /// agree.
  using Subproblem = std::function<int(std::size_t member, std::size_t index)>;
  using Answered = std::function<void(std::size_t index, int answer)>;

  static constexpr std::size_t largest = 256;

  ThreadPool(Meter& meter, std::size_t table_bytes, MakeSearcher make_searcher,
             std::size_t most_threads = largest, MemoryPool* memory = nullptr);

  /// Carries on from what the notebook, if there is one, has under `topic`, and adds to that.
  void keep_in(Notebook* notebook, const std::string& topic);
  [[nodiscard]] Notebook* notebook() const { return notebook_; }
  /// False for a first move that another run of a split search does.
  [[nodiscard]] bool owns_move(std::size_t index, std::size_t sorted_moves) const {
    return notebook_ == nullptr || notebook_->owns_move(index, sorted_moves);
  }

  Shared& shared() { return shared_; }
  /// Member 0 is the calling thread. The type must be what `make_searcher` makes, or a base of it.
  template <class Made = Searcher>
  Made& searcher(std::size_t member = 0) {
    return static_cast<Made&>(*searchers_[member]);
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint64_t nodes() const;
  /// The calling thread's latest nodes, which its meter has not yet been told of.
  [[nodiscard]] std::uint64_t unmetered_nodes() const {
    return searchers_[0]->node_limit.unmetered();
  }

  /// Runs subproblems 0 to `count` - 1, and calls `answered` once for each, never from two threads
  /// at once. A member that finds none left joins an unfinished one, where the searchers split the
  /// work.
  void run(std::size_t count, const Subproblem& subproblem, const Answered& answered);

 private:
  void run_on_threads(std::size_t count, const Subproblem& subproblem, const Answered& answered);

  Shared shared_;
  Notebook* notebook_ = nullptr;
  std::unique_ptr<TableLog> log_;
  MakeSearcher make_searcher_;
  bool portable_;
  std::size_t size_;
  std::vector<std::unique_ptr<Worker>> searchers_;
};

}  // namespace mansuba::search
