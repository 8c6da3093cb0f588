#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/meter.hpp"
#include "chess/generate.hpp"
#include "search/table.hpp"

namespace mansuba::search {

inline constexpr std::size_t busy_slots = 4096;

/// What the threads of one search share.
struct Shared {
  Shared(std::size_t table_bytes, MemoryPool* memory) : table(table_bytes, memory) {}

  Table table;
  /// Hashes of positions that some thread is working on. They only change the order of work.
  std::vector<std::atomic<std::uint64_t>> busy;
};

/// Unwinds a search whose answer is no longer wanted, or whose turn is over. What it had proved
/// stays in the table.
struct Interrupted {};

/// One thread's counts and reasons to stop.
class NodeLimit {
 public:
  /// Only the calling thread has a meter. It stops the others through their flags.
  explicit NodeLimit(Meter* meter) : meter_(meter) {}

  void tick(std::uint64_t work) {
    nodes_ += work;
    if (nodes_ - checked_ >= 1024) [[unlikely]] {
      check();
    }
  }

  /// Throws if there is a reason to stop. A thread that waits must call it.
  [[gnu::noinline]] void check() {
    const std::uint64_t work = nodes_ - std::exchange(checked_, nodes_);
    if (meter_ != nullptr) work == 0 ? meter_->check() : meter_->tick(work);
    if (nodes_ >= stop_at_ ||
        (stop_flag_ != nullptr && stop_flag_->load(std::memory_order_relaxed)))
      throw Interrupted{};
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t unmetered() const { return nodes_ - checked_; }
  void stop_when(const std::atomic<bool>* flag) { stop_flag_ = flag; }

  /// What `search` returns, or nothing if it needs more than `nodes`. Calls may nest.
  template <class Search>
  std::optional<bool> within(std::uint64_t nodes, Search search) {
    const std::uint64_t limit = nodes_ + nodes;
    const std::uint64_t outer_limit = std::exchange(stop_at_, std::min(stop_at_, limit));
    try {
      const bool answer = search();
      stop_at_ = outer_limit;
      return answer;
    } catch (const Interrupted&) {
      stop_at_ = outer_limit;
      if (nodes_ < limit || nodes_ >= outer_limit) throw;
      return std::nullopt;
    } catch (...) {
      stop_at_ = outer_limit;
      throw;
    }
  }

 private:
  Meter* meter_;
  const std::atomic<bool>* stop_flag_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t checked_ = 0;
  std::uint64_t stop_at_ = ~std::uint64_t{0};
};

/// One thread's part in a search, in any kind of chess.
class Worker {
 public:
  explicit Worker(Meter* meter) : node_limit(meter) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  virtual ~Worker() = default;

  NodeLimit node_limit;
};

/// One thread's exact search. `moves` is how many moves the attacker has left.
class Searcher : public Worker {
 public:
  using Worker::Worker;

  /// With the attacker to move: whether there is a mate within `moves`.
  virtual bool wins(const chess::Board& board, int moves) = 0;
  /// With the defender to move: whether it is mate now, or within `moves` after every defence.
  virtual bool loses(const chess::Board& board, int moves) = 0;

  /// The attacks among which are all that mate within `moves`.
  virtual chess::MoveList candidates(const chess::Board& board, int /*moves*/) {
    return chess::Portable::run([&] { return chess::legal_moves<chess::Portable>(board); });
  }
};

/// Only the calling thread's searcher gets a meter.
using MakeSearcher =
    std::function<std::unique_ptr<Worker>(Shared& shared, Meter* meter, bool portable)>;

}  // namespace mansuba::search
