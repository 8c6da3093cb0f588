#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "help/lineup.hpp"
#include "search/spin_lock.hpp"

namespace mansuba::help {

/// What the finished searches from a place found.
struct Visit {
  std::uint8_t fails_within = 0;
  /// Whether any search from here, of whatever length, found a solution.
  bool has_solution = false;
};

/// The places that one batch of finales has been searched from. It doubles as it fills, and at its
/// limit it forgets those with the fewest plies.
class Visits {
 public:
  Visits(std::size_t most_bytes, bool is_shared);

  /// Forgets everything, at once. No thread may be searching.
  void start_batch();

  [[nodiscard]] std::optional<Visit> find(const Place& place) {
    const std::uint64_t hash = place.hash;
    Part& part = part_for(hash);
    const search::SpinLock lock(part.locked, is_shared_);
    for (const std::size_t index : {hash & part.mask, (hash & part.mask) ^ 1}) {
      const Entry& entry = part.entries[index];
      if (entry.batch == batch_ && entry.place == place) return entry.visit;
    }
    return std::nullopt;
  }

  void record(const Place& place, Visit visit);

 private:
  struct Entry {
    std::uint32_t batch = 0;
    Visit visit;
    Place place;
  };

  /// Threads lock one part each.
  struct alignas(64) Part {
    std::atomic<bool> locked = false;
    std::vector<Entry> entries;
    /// The entries in use are the first `mask` + 1.
    std::size_t mask = 0;
    std::size_t recorded = 0;
  };

  Part& part_for(std::uint64_t hash) { return parts_[(hash >> 48) & (parts_.size() - 1)]; }
  void grow(Part& part) const;

  bool is_shared_;
  std::vector<Part> parts_;
  std::size_t most_entries_;
  std::uint32_t batch_ = 0;
};

}  // namespace mansuba::help
