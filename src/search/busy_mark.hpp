#pragma once

#include "search/searcher.hpp"

namespace mansuba::search {

/// Marks a position as being worked on for as long as it lives.
class BusyMark {
 public:
  BusyMark(Shared& shared, std::uint64_t hash)
      : slot_(shared.busy.empty() ? nullptr : &shared.busy[hash % busy_slots]) {
    if (slot_ != nullptr) slot_->store(hash, std::memory_order_relaxed);
  }
  BusyMark(const BusyMark&) = delete;
  BusyMark& operator=(const BusyMark&) = delete;
  ~BusyMark() {
    if (slot_ != nullptr) slot_->store(0, std::memory_order_relaxed);
  }

  static bool is_set(const Shared& shared, std::uint64_t hash) {
    return !shared.busy.empty() &&
           shared.busy[hash % busy_slots].load(std::memory_order_relaxed) == hash;
  }

 private:
  std::atomic<std::uint64_t>* slot_;
};

}  // namespace mansuba::search
