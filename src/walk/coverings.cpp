#include "walk/coverings.hpp"

#include <algorithm>
#include <bit>

namespace mansuba::walk {
namespace {

/// The sets of one size, numbered in rising order, and which of them no block holds yet.
class Uncovered {
 public:
  Uncovered(int points, int size) : binomials_(points + 1, std::vector<std::size_t>(size + 1)) {
    for (int n = 0; n <= points; ++n) {
      binomials_[n][0] = 1;
      for (int k = 1; k <= std::min(n, size); ++k)
        binomials_[n][k] = binomials_[n - 1][k - 1] + binomials_[n - 1][k];
    }
    flags_.assign(binomials_[points][size], 1);
  }

  char& operator[](Symbols set) {
    std::size_t number = 0;
    std::size_t count = 0;
    for (const int point : Bits(set)) number += binomials_[point][++count];
    return flags_[number];
  }

 private:
  std::vector<std::vector<std::size_t>> binomials_;
  std::vector<char> flags_;
};

/// The next larger number with as many bits.
Symbols next_set(Symbols set) {
  const Symbols carried = set + (set & -set);
  return carried | (set ^ carried) >> (std::countr_zero(set) + 2);
}

std::vector<Symbols> make_blocks(int points, int size) {
  const Symbols all = bit(points) - 1;
  Uncovered uncovered(points, size);
  std::vector<Symbols> blocks;
  for (Symbols set = bit(size) - 1; set < all; set = next_set(set)) {
    if (uncovered[set] == 0) continue;
    std::pair<int, Symbols> best{};
    for (const int added : Bits(all & ~set)) {
      const Symbols block = set | bit(added);
      int gain = 0;
      for (const int dropped : Bits(set)) gain += uncovered[block ^ bit(dropped)];
      best = std::max(best, {gain, block});
    }
    const Symbols block = blocks.emplace_back(best.second);
    for (const int dropped : Bits(block)) uncovered[block ^ bit(dropped)] = 0;
  }
  return blocks;
}

}  // namespace

const std::vector<Symbols>& Coverings::blocks(int points, int size) {
  std::vector<Symbols>& blocks = made_[points][size];
  if (blocks.empty()) blocks = make_blocks(points, size);
  return blocks;
}

}  // namespace mansuba::walk
