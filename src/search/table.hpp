#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "base/pages.hpp"
#include "search/key.hpp"
#include "search/spin_lock.hpp"

namespace mansuba::search {

/// What is proved of a position, in moves that the attacker still has to make.
struct Bounds {
  static constexpr std::uint8_t unknown = 255;

  std::uint8_t fails_within = 0;
  std::uint8_t mates_within = unknown;
  /// With the attacker to move, the move that mates. With the defender, the defence to try first.
  Move move = chess::no_move;

  static Bounds failure(int moves, Move defence = chess::no_move) {
    assert(moves >= 0 && moves <= unknown);
    return {static_cast<std::uint8_t>(moves), unknown, defence};
  }
  static Bounds mate(int moves, Move key = chess::no_move) {
    assert(moves >= 0 && moves < unknown);
    return {0, static_cast<std::uint8_t>(moves), key};
  }

  /// Roughly the logarithm of the work that proving them took.
  [[nodiscard]] int worth() const {
    return std::max<int>(fails_within, mates_within == unknown ? 0 : mates_within);
  }
};

/// Is told of a table's entries, from any thread.
class TableLog {
 public:
  TableLog() = default;
  TableLog(const TableLog&) = delete;
  TableLog& operator=(const TableLog&) = delete;
  virtual ~TableLog() = default;

  virtual void add(const Key& key, Bounds bounds) = 0;
  /// Says that what has not been saved yet is of no more use.
  virtual void discard() = 0;
};

/// The bounds found so far, shared by all threads of one search. It starts empty and doubles as it
/// fills. At its limit it drops the entries that are cheapest to prove again.
///
/// Threads meet only where they want the same bucket, since each bucket has its own lock and the
/// table grows by linear hashing: one thread splits the buckets in turn, in place, while the others
/// go on. One that looks in the wrong bucket meanwhile only misses an entry.
class Table {
 public:
  /// It also stops growing when `memory` refuses.
  explicit Table(std::size_t max_bytes, MemoryPool* memory = nullptr)
      : most_buckets_(std::clamp<std::size_t>(max_bytes / sizeof(Bucket), first_buckets, 1U << 31)),
        memory_(memory) {}

  /// Call before a second thread uses the table. Until then it takes no locks.
  void share() { is_shared_ = true; }
  /// Grows until it could take so many entries and drop hardly any, if the memory allows.
  void reserve(std::size_t entries);
  /// Null for none.
  void report_to(TableLog* log) { log_ = log; }
  /// Forgets everything, but keeps the memory. No other thread may be using it.
  void clear();

  [[nodiscard]] Bounds find(const Key& key) {
    Bucket* const bucket = bucket_for(key.hash);
    if (bucket == nullptr) return {};
    const SpinLock lock(bucket->locked, is_shared_);
    const Entry* entry = entry_for(*bucket, key);
    return entry == nullptr ? Bounds{} : entry->bounds;
  }
  /// Adds to what is known.
  void record(const Key& key, Bounds bounds);
  /// A hint that `find` will follow.
  void prefetch(const Key& key) const { __builtin_prefetch(bucket_for(key.hash)); }

 private:
  struct Entry {
    chess::PackedMen men;
    std::uint16_t rights;
    Bounds bounds;
  };

  static constexpr int ways = 3;

  struct Bucket {
    std::atomic<bool> locked;
    std::array<std::uint16_t, ways> tags;  // 0 for an empty way
    std::array<Entry, ways> entries;
  };

  static constexpr std::size_t first_buckets = 16;

  static std::uint16_t tag_of(std::uint64_t hash) {
    return static_cast<std::uint16_t>(hash >> 32) | 1;
  }

  static Entry* entry_for(Bucket& bucket, const Key& key) {
    for (int way = 0; way < ways; ++way) {
      Entry& entry = bucket.entries[way];
      if (bucket.tags[way] == tag_of(key.hash) && entry.men == key.men &&
          entry.rights == key.rights)
        return &entry;
    }
    return nullptr;
  }

  static std::size_t segment_of(std::size_t index) { return std::bit_width(index / first_buckets); }

  [[nodiscard]] Bucket& bucket_at(std::size_t index) const {
    const std::size_t segment = segment_of(index);
    const std::size_t start = (first_buckets / 2 << segment) & ~(first_buckets - 1);
    return static_cast<Bucket*>(segments_[segment].data())[index - start];
  }

  /// Null while the table is empty.
  [[nodiscard]] Bucket* bucket_for(std::uint64_t hash) const {
    const std::size_t count = count_.load(std::memory_order_acquire);
    if (count == 0) return nullptr;
    const std::size_t mask = std::bit_ceil(count) - 1;
    const std::size_t index = hash & mask;
    return &bucket_at(index < count ? index : index & mask / 2);
  }

  static void insert(Bucket& bucket, const Key& key, Bounds bounds);
  void make_room(std::uint64_t hash);
  void grow();
  void split(std::size_t old_index, std::size_t new_index);

  std::size_t most_buckets_;
  MemoryPool* memory_;
  TableLog* log_ = nullptr;
  bool is_shared_ = false;
  std::atomic<std::size_t> count_ = 0;
  /// Each but the first holds as many buckets as all before it, or what is left of the limit.
  std::array<Pages, 28> segments_;
  /// About how many results have been recorded.
  alignas(64) std::atomic<std::size_t> records_ = 0;
  std::atomic<bool> is_growing_ = false;
};

}  // namespace mansuba::search
