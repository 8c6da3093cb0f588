#pragma once

#include <array>
#include <cassert>
#include <utility>
#include <vector>

#include "walk/regions.hpp"

namespace mansuba::walk {

/// The regions that one end reaches. It grows as kinds are opened and shrinks back, each in time
/// proportional to the change.
class RegionFlood {
 public:
  using Id = Regions::Id;

  RegionFlood(const Regions& regions, Id from, Id to, Symbols free, Meter& meter)
      : regions_(regions),
        to_(to),
        meter_(meter),
        memory_(meter, regions.size() * (3 * sizeof(Id) + 1)),
        is_seen_(regions.size()),
        seen_(regions.size()),
        earlier_of_kind_(regions.size()),
        stack_(regions.size()) {
    latest_of_kind_.fill(none);
    see(from);
    open(free);
  }

  struct Mark {
    std::size_t seen;
    Symbols open;
    Symbols touched;
  };

  [[nodiscard]] Mark mark() const { return {seen_count_, open_, touched_}; }
  /// The other end is free, so to touch it is to reach it.
  [[nodiscard]] bool has_arrived() const { return is_seen_[to_] != 0; }
  /// The closed kinds along its edge. A walk must pay for one of them.
  [[nodiscard]] Symbols border() const { return touched_ & ~open_; }

  /// Stops early once it has arrived; it must then be undone before it is opened further.
  void open(Symbols kinds) {
    std::size_t waiting = 0;
    for (const int code : Bits(kinds & border())) {
      for (Id region = latest_of_kind_[code]; region != none; region = earlier_of_kind_[region])
        stack_[waiting++] = region;
    }
    open_ |= kinds;
    const std::size_t before = seen_count_;
    while (waiting > 0 && !has_arrived()) {
      for (const Id next : regions_.neighbours(stack_[--waiting])) {
        if (is_seen_[next] != 0) continue;
        see(next);
        stack_[waiting] = next;
        waiting += has_bit(open_, regions_.code(next)) ? 1 : 0;
      }
    }
    meter_.tick(1 + (seen_count_ - before) / 4);
  }

  void undo(const Mark& mark) {
    assert(mark.seen <= seen_count_);
    while (seen_count_ > mark.seen) {
      const Id region = seen_[--seen_count_];
      is_seen_[region] = 0;
      latest_of_kind_[regions_.code(region)] = earlier_of_kind_[region];
    }
    open_ = mark.open;
    touched_ = mark.touched;
  }

  /// Whether it would arrive with `kinds` open too.
  bool would_arrive(Symbols kinds) {
    const Mark before = mark();
    open(kinds);
    const bool arrived = has_arrived();
    undo(before);
    return arrived;
  }

 private:
  static constexpr Id none = ~Id{0};

  void see(Id region) {
    assert(is_seen_[region] == 0);
    const int code = regions_.code(region);
    is_seen_[region] = 1;
    seen_[seen_count_++] = region;
    earlier_of_kind_[region] = std::exchange(latest_of_kind_[code], region);
    touched_ |= bit(code);
  }

  const Regions& regions_;
  Id to_;
  Meter& meter_;
  Reservation memory_;
  std::vector<std::uint8_t> is_seen_;  // inside the flood or on its edge
  std::vector<Id> seen_;
  std::size_t seen_count_ = 0;
  std::array<Id, 64> latest_of_kind_{};  // with the next, a list of the seen regions of each kind
  std::vector<Id> earlier_of_kind_;
  std::vector<Id> stack_;
  Symbols open_ = 0;
  Symbols touched_ = 0;
};

}  // namespace mansuba::walk
