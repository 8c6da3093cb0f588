#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace mansuba::tour {

/// A number of routes, of any size. One below 10^18 takes no memory on the heap.
class RouteCount {
 public:
  explicit RouteCount(std::uint64_t routes = 0) : lowest_(routes) {}

  void add(const RouteCount& other) {
    std::uint64_t carry = add_to(lowest_, other.lowest_);
    for (std::size_t i = 0; carry != 0 || i < other.higher_.size(); ++i) {
      if (i == higher_.size()) higher_.push_back(0);
      carry = add_to(higher_[i], carry + (i < other.higher_.size() ? other.higher_[i] : 0));
    }
  }

  [[nodiscard]] std::size_t heap_bytes() const {
    constexpr std::size_t allocator_overhead = 24;
    return higher_.empty() ? 0 : higher_.capacity() * sizeof lowest_ + allocator_overhead;
  }

  [[nodiscard]] std::string decimal() const {
    std::string digits;
    // Adding the base keeps a group's leading zeros, behind a 1 that is then cut off.
    for (auto group = higher_.rbegin(); group != higher_.rend(); ++group)
      digits += std::to_string(base + *group).substr(1);
    digits += std::to_string(base + lowest_).substr(1);
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  }

 private:
  static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

  /// Gives the carry.
  static std::uint64_t add_to(std::uint64_t& group, std::uint64_t more) {
    group += more;
    const std::uint64_t carry = group >= base ? 1 : 0;
    group -= carry * base;
    return carry;
  }

  /// Groups of 18 decimal digits, the lowest first.
  std::uint64_t lowest_;
  std::vector<std::uint64_t> higher_;
};

}  // namespace mansuba::tour
