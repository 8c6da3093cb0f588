#pragma once

#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/pages.hpp"
#include "search/key.hpp"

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
};

/// The bounds found so far, shared by all threads of one search. It starts empty and doubles as it
/// fills. At its limit it drops the entries that are cheapest to prove again.
class Table {
 public:
  /// It also stops growing when `memory` refuses.
  explicit Table(std::size_t max_bytes, MemoryPool* memory = nullptr)
      : max_bytes_(max_bytes), memory_(memory) {}

  /// Call before a second thread uses the table. Until then it takes no locks.
  void share();

  [[nodiscard]] Bounds find(const Key& key);
  /// Adds to what is known.
  void record(const Key& key, Bounds bounds);
  /// A hint that `find` will follow.
  void prefetch(const Key& key) const;

 private:
  struct Entry {
    chess::PackedMen men;
    std::uint16_t rights;
    Bounds bounds;
  };

  static constexpr int ways = 3;

  struct Bucket {
    std::array<std::uint16_t, ways> tags;  // 0 for an empty way
    std::array<Entry, ways> entries;
  };

  /// Parts grow one at a time, so growing needs little extra memory and stops one thread at most.
  struct alignas(64) Part {
    std::atomic<Bucket*> buckets = nullptr;
    std::atomic<std::size_t> count = 0;
    Pages pages;
    alignas(64) std::atomic<bool> locked = false;
    std::size_t insertions = 0;
  };

  static constexpr int part_bits = 4;

  Part& part_for(const Key& key) { return parts_[key.hash >> (64 - part_bits)]; }
  static Bucket& bucket_for(const Part& part, std::uint64_t hash);
  static Entry* entry_for(Bucket& bucket, const Key& key);
  static void insert(Bucket& bucket, const Key& key, Bounds bounds);
  void grow(Part& part) const;

  std::size_t max_bytes_;
  MemoryPool* memory_;
  bool is_shared_ = false;
  std::array<Part, 1 << part_bits> parts_;
};

}  // namespace mansuba::search
