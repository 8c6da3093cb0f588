#pragma once

#include <vector>

#include "search/key.hpp"

namespace mansuba::mate {

/// A set that forgets, small enough to stay in the processor's cache. It is for results that are
/// quicker to find again than to fetch from the main table.
class RecentPositions {
 public:
  [[nodiscard]] bool contains(const search::Key& key) const {
    return !slots_.empty() && slots_[key.hash % size] == Slot{key.men, key.rights};
  }

  void add(const search::Key& key) {
    // A short search should not pay for the memory.
    if (slots_.empty() && ++skipped_ < size / 4) return;
    slots_.resize(size);
    slots_[key.hash % size] = {key.men, key.rights};
  }

 private:
  /// An unused one holds an empty board, which is no position.
  struct Slot {
    chess::PackedMen men;
    std::uint16_t rights = 0;

    friend bool operator==(const Slot&, const Slot&) = default;
  };

  static constexpr std::size_t size = 8192;

  std::vector<Slot> slots_;
  std::size_t skipped_ = 0;
};

}  // namespace mansuba::mate
