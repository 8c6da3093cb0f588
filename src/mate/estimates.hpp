#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/pages.hpp"

namespace mansuba::mate {

/// Guesses at the work that is left to prove a mate, and to rule it out.
struct Estimate {
  static constexpr std::uint32_t hopeless = 1U << 30;

  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;
};

/// A growing cache of estimates. It keeps hashes, not positions, so it may only steer a search.
class Estimates {
 public:
  explicit Estimates(MemoryPool& memory) : memory_(memory) { resize(256); }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(group_for(hash).data()); }

  [[nodiscard]] const Estimate* find(std::uint64_t hash) const {
    for (const Slot& slot : group_for(hash)) {
      if (slot.hash == hash) return &slot.estimate;
    }
    return nullptr;
  }

  void store(std::uint64_t hash, Estimate estimate) {
    if (2 * insertions_ > slots_.size() && !resize(2 * slots_.size())) insertions_ = 0;
    // The newest comes first, and the oldest drops out.
    const std::span<Slot> group = group_for(hash);
    const auto last = std::find_if(group.begin(), group.end() - 1,
                                   [hash](const Slot& slot) { return slot.hash == hash; });
    insertions_ += last->hash == hash ? 0 : 1;
    std::move_backward(group.begin(), last, last + 1);
    group.front() = {hash, estimate};
  }

 private:
  struct Slot {
    std::uint64_t hash;
    Estimate estimate;
  };

  static constexpr std::size_t group_size = 4;  // one cache line

  [[nodiscard]] std::span<Slot> group_for(std::uint64_t hash) const {
    return slots_.subspan(hash & (slots_.size() - group_size), group_size);
  }

  bool resize(std::size_t count) {
    Pages pages = Pages::try_allocate(count * sizeof(Slot), slots_.empty() ? nullptr : &memory_);
    if (pages.data() == nullptr && slots_.empty()) throw std::bad_alloc();
    if (pages.data() == nullptr) return false;
    std::swap(pages, pages_);
    const std::span<Slot> old = std::exchange(slots_, {static_cast<Slot*>(pages_.data()), count});
    for (const Slot& slot : old) {
      const std::span<Slot> group = group_for(slot.hash);
      if (slot.hash != 0)
        *std::find_if(group.begin(), group.end(), [](const Slot& free) { return free.hash == 0; }) =
            slot;
    }
    return true;
  }

  MemoryPool& memory_;
  Pages pages_;
  std::span<Slot> slots_;
  std::size_t insertions_ = 0;
};

}  // namespace mansuba::mate
