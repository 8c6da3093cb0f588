#pragma once

#include <mutex>

#include "base/meter.hpp"
#include "endgame/table.hpp"

namespace mansuba::endgame {

/// The tables computed so far. Any number of threads and searches may share one. When memory runs
/// short, the tables that nobody is reading are dropped, those unused for longest first.
class Tablebase {
 public:
  explicit Tablebase(std::size_t memory_bytes)
      : pool_(memory_bytes, [this] { return drop_one(); }) {}

  /// The searches' own tables come out of this too, so that all stay within one limit.
  MemoryPool& pool() { return pool_; }

  /// Null if the table has not been computed.
  std::shared_ptr<const Table> find(const Ending& ending);
  /// Computes it if need be, with all that it depends on. Throws `OutOfBudget` and
  /// `std::bad_alloc`.
  std::shared_ptr<const Table> get(const Ending& ending, Meter& meter);

 private:
  struct Entry {
    std::shared_ptr<const Table> table;
    std::uint64_t last_use;
  };

  std::shared_ptr<const Table> compute(const Ending& ending, Meter& meter);
  bool drop_one();

  MemoryPool pool_;
  std::mutex mutex_;
  std::unordered_map<Ending, Entry, Ending::Hash> entries_;
  std::uint64_t uses_ = 0;
  /// Held while computing, so that no table is computed twice. The tables of five men have their
  /// own lock, since they keep it for seconds.
  std::recursive_mutex computing_small_;
  std::recursive_mutex computing_large_;
};

}  // namespace mansuba::endgame
