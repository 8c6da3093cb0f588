#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

/// Two ways to count routes: one that is quick, and one that cannot overflow.
namespace mansuba::tour {

struct WordTally {
  std::uint64_t routes = 0;
  bool overflows = false;

  static WordTally one() { return {1}; }
  void add(WordTally other) {
    overflows |= other.overflows;
    overflows |= __builtin_add_overflow(routes, other.routes, &routes);
  }
  /// The memory that it takes on the heap.
  [[nodiscard]] static std::size_t bytes() { return 0; }
};

class LongTally {
 public:
  static LongTally one() {
    LongTally tally;
    tally.groups_ = {1};
    return tally;
  }

  void add(const LongTally& other) {
    groups_.resize(std::max(groups_.size(), other.groups_.size()));
    std::uint32_t carry = 0;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const std::uint32_t sum =
          groups_[i] + carry + (i < other.groups_.size() ? other.groups_[i] : 0);
      groups_[i] = sum % base;
      carry = sum / base;
    }
    if (carry != 0) groups_.push_back(carry);
  }

  [[nodiscard]] std::size_t bytes() const {
    constexpr std::size_t allocator_overhead = 24;
    return groups_.empty() ? 0 : groups_.capacity() * sizeof(std::uint32_t) + allocator_overhead;
  }

  [[nodiscard]] std::string decimal() const {
    std::string digits = groups_.empty() ? "0" : std::to_string(groups_.back());
    // Adding the base keeps a group's leading zeros, behind a 1 that is then cut off.
    for (std::size_t i = groups_.size(); i > 1; --i)
      digits += std::to_string(base + groups_[i - 2]).substr(1);
    return digits;
  }

 private:
  static constexpr std::uint32_t base = 1'000'000'000;

  /// Nine decimal digits each, the lowest first.
  std::vector<std::uint32_t> groups_;
};

}  // namespace mansuba::tour
