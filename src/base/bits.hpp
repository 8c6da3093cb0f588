#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace mansuba {

constexpr std::uint64_t bit(int index) {
  assert(index >= 0 && index < 64);
  return std::uint64_t{1} << index;
}
constexpr bool has_bit(std::uint64_t set, int index) { return ((set >> index) & 1) != 0; }
constexpr bool has_several(std::uint64_t set) { return (set & (set - 1)) != 0; }
/// All bits when `set` has `index`, else none: a choice without a branch.
constexpr std::uint64_t if_has(std::uint64_t set, int index) { return -((set >> index) & 1); }
constexpr int lowest_bit(std::uint64_t set) {
  assert(set != 0);
  return __builtin_ctzll(set);
}
/// The lowest `count` bits, for a count from 0 to 64.
constexpr std::uint64_t low_bits(std::size_t count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// The indices of the set bits, lowest first: `for (int index : Bits(set))`.
class Bits {
 public:
  constexpr explicit Bits(std::uint64_t set) : set_(set) {}

  [[nodiscard]] constexpr Bits begin() const { return *this; }
  [[nodiscard]] static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return lowest_bit(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  std::uint64_t set_;
};

/// Spreads every input bit over the whole word, for hash tables.
constexpr std::uint64_t mix_bits(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

}  // namespace mansuba
