#pragma once

#include <algorithm>
#include <optional>

#include "base/paged_list.hpp"
#include "search/key.hpp"

namespace mansuba::search {

/// Numbers positions from 0, and keeps a value for each. Unlike the table it forgets nothing. A
/// reference to a value stays valid.
template <class Value>
class PositionMap {
 public:
  explicit PositionMap(MemoryPool& pool) : pool_(pool), entries_(pool) {}

  [[nodiscard]] std::optional<std::uint32_t> find(const Key& key) const {
    if (capacity_ == 0) return std::nullopt;
    const Slot slot = slots_[slot_for(key)];
    return slot.tag == 0 ? std::nullopt : std::optional(slot.number);
  }

  /// The position's number. A new one gets `Value{}`. Throws `std::bad_alloc`.
  std::uint32_t add(const Key& key) {
    if (2 * std::size_t{entries_.size()} >= capacity_) grow();
    Slot& slot = slots_[slot_for(key)];
    if (slot.tag == 0) slot = {tag_of(key), entries_.add({key.men, key.rights, Value{}})};
    return slot.number;
  }

  [[nodiscard]] std::uint32_t size() const { return entries_.size(); }
  Value& operator[](std::uint32_t number) { return entries_[number].value; }
  [[nodiscard]] Key key(std::uint32_t number) const {
    return {entries_[number].men, entries_[number].rights};
  }
  [[nodiscard]] Color turn(std::uint32_t number) const {
    return Key::turn_of(entries_[number].rights);
  }
  [[nodiscard]] chess::Board board(std::uint32_t number) const {
    return Key::board_of(entries_[number].men, entries_[number].rights);
  }

 private:
  struct Entry {
    chess::PackedMen men;
    std::uint16_t rights;
    Value value;
  };
  struct Slot {
    /// Part of the hash, or 0 for an empty slot. It also chooses the slot.
    std::uint32_t tag;
    std::uint32_t number;
  };

  static std::uint32_t tag_of(const Key& key) {
    return std::max<std::uint32_t>(static_cast<std::uint32_t>(key.hash), 1);
  }

  /// The slot that holds the position, or the empty one where it belongs.
  [[nodiscard]] std::size_t slot_for(const Key& key) const {
    for (std::size_t place = tag_of(key);; ++place) {
      const Slot slot = slots_[place & (capacity_ - 1)];
      if (slot.tag == 0 || (slot.tag == tag_of(key) && entries_[slot.number].men == key.men &&
                            entries_[slot.number].rights == key.rights))
        return place & (capacity_ - 1);
    }
  }

  void grow() {
    const std::size_t capacity = std::max<std::size_t>(2 * capacity_, 1024);
    PagedArray<Slot> slots(capacity, &pool_);
    for (std::size_t old = 0; old < capacity_; ++old) {
      if (slots_[old].tag == 0) continue;
      std::size_t place = slots_[old].tag;
      while (slots[place & (capacity - 1)].tag != 0) ++place;
      slots[place & (capacity - 1)] = slots_[old];
    }
    slots_ = std::move(slots);
    capacity_ = capacity;
  }

  MemoryPool& pool_;
  PagedList<Entry> entries_;
  PagedArray<Slot> slots_;
  std::size_t capacity_ = 0;
};

}  // namespace mansuba::search
