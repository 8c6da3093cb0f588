#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/meter.hpp"

namespace mansuba {

/// An open-addressing map that counts against a meter. Whole keys are compared, so a collision
/// costs only time. `Key` has `hash()` and `==`.
template <class Key, class Value>
class StateTable {
 public:
  explicit StateTable(Meter& meter) : meter_(meter), memory_(meter) {}

  /// Valid until the next insertion.
  [[nodiscard]] Value* find(const Key& key) {
    if (size_ == 0) return nullptr;
    Slot& slot = slot_for(slots_, key);
    return slot.used ? &slot.value : nullptr;
  }

  /// The key's value, made if new. Throws `OutOfBudget` when there is no room.
  Value& operator[](const Key& key) {
    if (is_crowded()) grow();
    Slot& slot = slot_for(slots_, key);
    if (!slot.used) {
      slot = {key, Value{}, true};
      ++size_;
    }
    return slot.value;
  }

  /// For a cache: where growing would take over half of the spare memory, forgets everything
  /// instead.
  void remember(const Key& key, const Value& value) {
    if (is_crowded() && !slots_.empty() &&
        4 * slots_.size() * sizeof(Slot) > meter_.spare_bytes()) {
      std::fill(slots_.begin(), slots_.end(), Slot{});
      size_ = 0;
    }
    (*this)[key] = value;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Slot& slot : slots_) {
      if (slot.used) visit(slot.key, slot.value);
    }
  }

 private:
  struct Slot {
    Key key{};
    Value value{};
    bool used = false;
  };

  static Slot& slot_for(std::vector<Slot>& slots, const Key& key) {
    const std::size_t mask = slots.size() - 1;
    std::size_t index = key.hash() & mask;
    while (slots[index].used && !(slots[index].key == key)) index = (index + 1) & mask;
    return slots[index];
  }

  [[nodiscard]] bool is_crowded() const { return 4 * size_ >= 3 * slots_.size(); }

  void grow() {
    const std::size_t capacity = std::max<std::size_t>(2 * slots_.size(), 64);
    memory_.resize((slots_.size() + capacity) * sizeof(Slot));
    std::vector<Slot> larger(capacity);
    for (const Slot& slot : slots_) {
      if (slot.used) slot_for(larger, slot.key) = slot;
      meter_.tick();
    }
    slots_ = std::move(larger);
    memory_.resize(capacity * sizeof(Slot));
  }

  Meter& meter_;
  Reservation memory_;
  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace mansuba
