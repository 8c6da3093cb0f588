#include "walk/tariff.hpp"

#include <algorithm>

namespace mansuba::walk {

Tariff::Tariff(const Grid& grid, const Rules& rules) : allowance_(64 * max_toll) {
  const Symbols present = Tiling(grid).symbols();
  if (!has_bit(present, start_code))
    throw InputError(ErrorCode::invalid_puzzle, "the grid has no king (K) to start from");
  if (!has_bit(present, goal_code))
    throw InputError(ErrorCode::invalid_puzzle, "the grid has no queen (Q) to walk to");
  if (rules.lives) {
    if (*rules.lives < 1)
      throw InputError(ErrorCode::out_of_range, "a walk needs at least one life");
    allowance_ = std::min(allowance_, *rules.lives - 1);
  }
  for (const int code : Bits(present & ~toll_free & ~bit(wall_code))) {
    const auto entry = rules.tolls.find(symbol_of(code));
    if (entry == rules.tolls.end())
      throw InputError(ErrorCode::invalid_puzzle, concat("kind ", symbol_of(code), " has no toll"));
    const std::int64_t toll = entry->second;
    if (toll < 0 || toll > max_toll) {
      throw InputError(ErrorCode::out_of_range,
                       concat("the toll of ", symbol_of(code), " must be from 0 to ", max_toll));
    }
    tolls_[code] = toll;
    if (toll <= allowance_) (toll == 0 ? free_ : priced_) |= bit(code);
  }
}

std::vector<int> Tariff::cheapest_first() const {
  std::vector<int> codes;
  for (const int code : Bits(priced_)) codes.push_back(code);
  std::sort(codes.begin(), codes.end(),
            [this](int a, int b) { return std::pair(tolls_[a], a) < std::pair(tolls_[b], b); });
  return codes;
}

}  // namespace mansuba::walk
